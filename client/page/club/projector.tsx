import type { VNode } from 'preact';
import { counted } from '../../../shared/text/words.js';
import { ProjectedTournament } from '../duel/projector.js';
import { JoinSign } from '../room/invite.js';
import type { ViewProps } from '../room/view.js';
import { Countdown, describeReadiness } from './countdown.js';
import { Roll } from './roll.js';
import { describeProgress, EntrantTable, Finale, HouseTable } from './standings.js';
import { useClubShow } from './use-club-show.js';

const NAMES_A_HOUSE = 12;

export function Projector(props: ViewProps<'club'>): VNode {
  const { room, play } = props;
  const show = useClubShow(props);
  if (play.stage === 'tournament') {
    const ending = (
      <div>
        <h2>{describeProgress(play)}</h2>
        <HouseTable {...props} />
        <EntrantTable {...props} most={3} />
      </div>
    );
    return <ProjectedTournament show={show} play={play} code={room.code} ending={ending} />;
  }
  if (play.stage === 'finale')
    return (
      <main class="projector halves">
        <Finale {...props} />
        <div>
          <HouseTable {...props} />
          <EntrantTable {...props} most={6} />
        </div>
      </main>
    );
  return (
    <main class={`projector gathering ${play.stage}`}>
      <div class="herald">
        {play.stage === 'entry' ? (
          <h2>{play.entryOpen ? 'Enter the club' : 'Entry is closed'}</h2>
        ) : (
          <>
            <h2>Deploy your squads</h2>
            <Countdown {...props} />
          </>
        )}
        <p>{play.stage === 'entry' ? counted(play.entrants.length, 'entrant') : describeReadiness(play)}</p>
        <JoinSign code={room.code} />
      </div>
      <Roll play={play} names={room.names} most={NAMES_A_HOUSE} />
    </main>
  );
}
