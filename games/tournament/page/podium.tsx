import { withHalves } from 'duelhall/kit';
import { withSlots } from 'duelhall/view';
import type { VNode } from 'preact';
import { isKnockout } from '../room/state.js';
import type { Standing } from '../standings.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { entrantName, type Tournament } from './wording.js';

const NAMES_ON_A_STEP = 4;

/** Nothing if nobody has scored, or an early end has left a crowd level. Those who are level share a step. */
export function Podium({ room, standings }: { room: Tournament; standings: Standing[] }): VNode | null {
  const steps = [1, 2, 3].map((rank) =>
    standings.filter((each) => each.rank === rank && each.entrant.status !== 'removed'),
  );
  const [winners = []] = steps;
  const [winner] = winners;
  if (!winner || !standings.some(({ points }) => points > 0)) return null;
  if (room.state.play.ending !== 'complete' && winners.length > NAMES_ON_A_STEP) return null;
  const showsPoints = !isKnockout(room.state.play);
  const isTiebroken = standings.some(
    ({ rank, points }, place) =>
      rank <= 3 && standings[place + 1]?.points === points && standings[place + 1]?.rank !== rank,
  );
  const nameOf = ({ entrant }: Standing): VNode => (
    <bdi key={entrant.number}>{entrantName(room, entrant.number)}</bdi>
  );
  return (
    <div class="podium">
      <h2>
        {winners.length > 1
          ? words.podium.shared({ count: winners.length })
          : withSlots(words.podium.wins, { name: nameOf(winner) })}
      </h2>
      <ol>
        {steps.map(
          (step, index) =>
            step[0] && (
              <li key={index} value={index + 1}>
                {step.slice(0, NAMES_ON_A_STEP).map(nameOf)}
                {step.length > NAMES_ON_A_STEP && (
                  <small>{words.podium.others({ count: step.length - NAMES_ON_A_STEP })}</small>
                )}
                {showsPoints && (
                  <small>
                    {words.podium.points({
                      points: withHalves(step[0].points),
                      count: step[0].points === 0.5 ? 1 : step[0].points,
                    })}
                  </small>
                )}
                <b>{index + 1}</b>
              </li>
            ),
        )}
      </ol>
      {isTiebroken && showsPoints && (
        <small>{room.state.play.headToHead ? words.standings.headToHead : words.podium.tiebreak}</small>
      )}
    </div>
  );
}
