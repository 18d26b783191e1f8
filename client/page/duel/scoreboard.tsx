import type { VNode } from 'preact';
import type { Standing } from '../../../shared/games/duel/dueler.js';
import { HOUSE_NAMES, HOUSES, type House } from '../../../shared/games/duel/houses.js';
import { housePoints } from '../../../shared/games/duel/rules.js';
import { Emblem } from './emblem.js';

export const HOUSE_ARROWS: Record<House, string> = { G: '→', R: '↑', H: '↓', S: '←' };

interface ScoreboardProps {
  standings: readonly Standing[];
  isProjected?: boolean;
}

export function Scoreboard({ standings, isProjected }: ScoreboardProps): VNode {
  const points = housePoints(standings);
  const inPlay = (house: House): number =>
    standings.filter((each) => each.house === house && each.fate === 'on_grid').length;
  // On a club night nobody scores before the last round, and until then four noughts say nothing.
  const leadsWithCount = isProjected && HOUSES.every((house) => points[house] === 0);
  function unitOf(house: House): string {
    if (leadsWithCount) return 'in play';
    return (isProjected ? 'pt' : 'point') + (points[house] === 1 ? '' : 's');
  }
  return (
    <ul class="seats scoreboard" aria-label="House points">
      {HOUSES.map((house) => (
        <li key={house} class={`house-${house}`}>
          <Emblem house={house} />
          <span class="who">
            {HOUSE_NAMES[house]}
            <small>
              {!leadsWithCount && `${inPlay(house)} in play `}
              <span aria-hidden="true">{HOUSE_ARROWS[house]}</span>
            </small>
          </span>
          {/* A new element for each point, so that its animation plays as the point lands. */}
          <b key={points[house]} class={points[house] > 0 ? 'points landed' : 'points'}>
            {leadsWithCount ? inPlay(house) : points[house]}
            <span class={isProjected ? 'unit' : 'unseen'}> {unitOf(house)}</span>
          </b>
        </li>
      ))}
    </ul>
  );
}
