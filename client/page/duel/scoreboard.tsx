import type { VNode } from 'preact';
import type { Standing } from '../../../shared/games/duel/dueler.js';
import { HOUSE_NAMES, HOUSES, type House } from '../../../shared/games/duel/houses.js';
import { housePoints } from '../../../shared/games/duel/rules.js';
import { Emblem } from './emblem.js';

export const HOUSE_ARROWS: Record<House, string> = { G: '→', R: '↑', H: '↓', S: '←' };

export function Scoreboard({ standings }: { standings: readonly Standing[] }): VNode {
  const points = housePoints(standings);
  return (
    <ul class="seats scoreboard" aria-label="House points">
      {HOUSES.map((house) => (
        <li key={house} class={`house-${house}`}>
          <Emblem house={house} />
          <span class="who">
            {HOUSE_NAMES[house]}
            <small>
              {standings.filter((each) => each.house === house && each.fate === 'on_grid').length} in play{' '}
              <span aria-hidden="true">{HOUSE_ARROWS[house]}</span>
            </small>
          </span>
          {/* A new element for each point, so that its animation plays as the point lands. */}
          <b key={points[house]} class={points[house] > 0 ? 'points landed' : 'points'}>
            {points[house]}
            <span class="unseen"> points</span>
          </b>
        </li>
      ))}
    </ul>
  );
}
