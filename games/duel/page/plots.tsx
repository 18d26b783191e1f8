import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { HOUSES, type House } from '../dueler.js';
import { type RoundTotals, totalsByRound } from '../results.js';
import { duelWords as words } from '../words/en/duel.js';
import type { Show } from './use-show.js';

const FRAME = { left: 34, right: 292, top: 8, bottom: 92 };

/** Each house has its own dashes, so that the lines differ without colour, and show where they overlap. */
const DASHES: Record<House, string> = { G: '', R: '7 3', H: '2 3', S: '10 3 2 3' };

function Plot({
  totals,
  measure,
  round,
}: {
  totals: RoundTotals[];
  measure: 'energy' | 'points';
  round: number;
}): VNode {
  const most = Math.max(1, ...totals.flatMap((each) => Object.values(each[measure])));
  const x = (at: number): number => FRAME.left + (at / (totals.length - 1)) * (FRAME.right - FRAME.left);
  const y = (value: number): number => FRAME.bottom - (value / most) * (FRAME.bottom - FRAME.top);
  const series = HOUSES.map((house) => ({ house, values: totals.map((each) => each[measure][house]) }));
  return (
    <figure class="plot">
      <figcaption>{words.plots[measure]}</figcaption>
      <svg viewBox="0 0 300 108" role="img" aria-label={words.plots[`${measure}Spoken`]({ totals: series })}>
        <path
          class="rule"
          d={`M${FRAME.left} ${y(most)}H${FRAME.right}M${FRAME.left} ${y(0)}H${FRAME.right}M${x(round)} ${y(0)}V${y(most)}`}
        />
        {[0, most].map((value) => (
          <text key={value} x={FRAME.left - 5} y={y(value) + 3} text-anchor="end">
            {words.grid.amount({ count: value })}
          </text>
        ))}
        {totals.map((each) => (
          <text key={each.round} x={x(each.round)} y="105" text-anchor="middle">
            {each.round}
          </text>
        ))}
        {HOUSES.map((house) => (
          <polyline
            key={house}
            class={`series house-${house}`}
            stroke-dasharray={DASHES[house]}
            points={totals.map((each) => `${x(each.round)},${y(each[measure][house])}`).join(' ')}
          />
        ))}
      </svg>
    </figure>
  );
}

export function PlotsCard({ show: { roster, rounds, scene } }: { show: Show }): VNode {
  const totals = useMemo(() => totalsByRound(roster, rounds), [roster, rounds]);
  return (
    <section class="card">
      <h2>{words.plots.title}</h2>
      <Plot totals={totals} measure="energy" round={scene.round} />
      <Plot totals={totals} measure="points" round={scene.round} />
      <ul class="legend" aria-hidden="true">
        {HOUSES.map((house) => (
          <li key={house}>
            <svg viewBox="0 0 30 6" aria-hidden="true">
              <path class={`series house-${house}`} stroke-dasharray={DASHES[house]} d="M0 3h30" />
            </svg>
            {words.houses[house]}
          </li>
        ))}
      </ul>
    </section>
  );
}
