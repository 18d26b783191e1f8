import { paperWords, withHalves } from 'duelhall/kit';
import { MemberCard, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { entrantOf, takesNewcomers } from '../room/state.js';
import { type Standing, teamsOf } from '../standings.js';
import { EntryForm } from './own-card.js';
import type { Tournament } from './wording.js';

// What most tournaments do without: a season, and teams.

type Props = ViewProps<'tournament'>;

export function SeasonCard(props: Props): VNode | null {
  const { room, play, isHost, send } = props;
  const { season, stage } = play;
  const isOutside = stage !== 'finished' && !entrantOf(play, room.you);
  const canEnter = (member: number): boolean =>
    isOutside &&
    (takesNewcomers(play) || Object.values(season?.members ?? {}).some((each) => each.member === member));
  return season ? (
    <MemberCard
      season={season.room}
      code={room.code}
      asksCode={stage !== 'finished' && !isHost}
      canEnter={canEnter}
      send={send}
    >
      {isOutside && takesNewcomers(play) && <EntryForm {...props} />}
    </MemberCard>
  ) : null;
}

export function TeamsCard({ room, standings }: { room: Tournament; standings: Standing[] }): VNode {
  return (
    <section class="card teams">
      <h2>{paperWords.teams}</h2>
      <ol class="ranking">
        {teamsOf(room.state.play, standings).map(({ team, rank, points }) => (
          <li key={team} value={rank}>
            <i>{rank}</i>
            <bdi>{team}</bdi>
            <b>{withHalves(points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
