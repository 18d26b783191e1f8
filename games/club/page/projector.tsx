import type { ViewProps } from 'duelhall/view';
import { Fit, JoinSign } from 'duelhall/view';
import type { VNode } from 'preact';
import { ProjectedTournament } from '../../duel/page/projector.js';
import { clubWords as words } from '../words/en/club.js';
import { Countdown, describeReadiness, Roll, useClubShow } from './progress.js';
import { describeProgress, EntrantTable, Finale, HouseTable } from './standings.js';
import { TwistNotice } from './twist-notice.js';

const NAMES_A_HOUSE = 24;

export function Projector(props: ViewProps<'club'>): VNode {
  const { room, play } = props;
  const show = useClubShow(props);
  if (play.stage === 'tournament') {
    const ending = (
      <Fit>
        <h2>{describeProgress(play)}</h2>
        <HouseTable {...props} />
        <EntrantTable {...props} most={3} />
      </Fit>
    );
    return <ProjectedTournament show={show} play={play} code={room.code} ending={ending} />;
  }
  if (play.stage === 'finale')
    return (
      <main class="projector halves">
        <Finale {...props} />
        <Fit>
          <HouseTable {...props} />
          <EntrantTable {...props} most={6} />
        </Fit>
      </main>
    );
  return (
    <main class={`projector gathering ${play.stage}`}>
      <div class="herald">
        {play.stage === 'entry' ? (
          <h2>{play.entryOpen ? words.entry.title : words.entry.closed}</h2>
        ) : (
          <>
            <h2>{words.deployment.projected}</h2>
            <Countdown {...props} />
            {play.twist && <TwistNotice twist={play.twist} />}
          </>
        )}
        <p>
          {play.stage === 'entry'
            ? words.roll.count({ count: play.entrants.length })
            : describeReadiness(play)}
        </p>
        <JoinSign code={room.code} />
      </div>
      <Fit>
        <Roll play={play} names={room.names} away={room.presence.away} most={NAMES_A_HOUSE} />
      </Fit>
    </main>
  );
}
