import type { VNode } from 'preact';
import { HOUSE_NAMES, HOUSES } from '../../../shared/games/duel/houses.js';
import { housePoints } from '../../../shared/games/duel/rules.js';
import { listed } from '../../../shared/text/words.js';
import { Emblem } from './emblem.js';
import { leadersOf, type Show } from './use-show.js';

function describeWinners(show: Show): string {
  const winners = leadersOf(show).map((house) => HOUSE_NAMES[house]);
  if (winners.length === HOUSES.length) return 'All four houses share the win';
  return winners.length > 1 ? `${listed(winners)} share the win` : `${winners[0] ?? 'No house'} wins`;
}

/** The final score, over the empty grid. */
export function FinalScore({ show }: { show: Show }): VNode | null {
  if (!show.isAtEnd) return null;
  const points = housePoints(show.scene.standings);
  return (
    <div class="curtain">
      <div class="picture">
        {leadersOf(show).map((house) => (
          <Emblem key={house} house={house} />
        ))}
      </div>
      <h2>{describeWinners(show)}</h2>
      <ul class="bars">
        {HOUSES.map((house) => (
          <li key={house} class={`house-${house}`}>
            {HOUSE_NAMES[house]}
            <i style={{ '--share': points[house] / Math.max(1, ...Object.values(points)) }} />
            <b>{points[house]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
