import { lazy } from 'duelhall/view';
import type { VNode } from 'preact';
import { HOUSES } from '../dueler.js';
import { housePoints } from '../rules.js';
import { duelWords as words } from '../words/en/duel.js';
import { Emblem } from './emblem.js';
import { leadersOf, type Show } from './use-show.js';

const ComingSquares = lazy(async () => (await import('./coming.js')).ComingSquares);

function describeWinners(show: Show): string {
  const houses = leadersOf(show);
  if (houses.length === HOUSES.length) return words.score.allWin;
  return houses.length > 0 ? words.score.winners({ houses }) : words.score.noneWins;
}

/** What lies over the grid: the coming duels' squares, and at the end the final score. */
export function Overlay({ show }: { show: Show }): VNode | null {
  if (show.phase === 'running' && !show.isOver) return <ComingSquares show={show} />;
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
            {words.houses[house]}
            <i style={{ '--share': points[house] / Math.max(1, ...Object.values(points)) }} />
            <b>{points[house]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
