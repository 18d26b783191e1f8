import { withSlots } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import type { Standing } from '../dueler.js';
import { HOUSES, type House } from '../dueler.js';
import { housePoints } from '../rules.js';
import { duelWords as words } from '../words/en/duel.js';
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
  const figureWords = words.score[leadsWithCount ? 'inPlayFigure' : isProjected ? 'shortPoints' : 'points'];
  const figureOf = (count: number): ComponentChildren =>
    withSlots(figureWords, { figure: <>{count}</>, count }, (unit) => (
      <span class={isProjected ? 'unit' : 'unseen'}>{unit}</span>
    ));
  return (
    <ul class="seats scoreboard" aria-label={words.score.label}>
      {HOUSES.map((house) => (
        <li key={house} class={`house-${house}`}>
          <Emblem house={house} />
          <span class="who">
            {words.houses[house]}
            <small>
              {!leadsWithCount && `${words.score.inPlay({ count: inPlay(house) })} `}
              <span aria-hidden="true">{HOUSE_ARROWS[house]}</span>
            </small>
          </span>
          {/* A new element for each point, so that its animation plays as the point lands. */}
          <b key={points[house]} class={points[house] > 0 ? 'points landed' : 'points'}>
            {figureOf(leadsWithCount ? inPlay(house) : points[house])}
          </b>
        </li>
      ))}
    </ul>
  );
}
