import { lazy, TableHead, withSlots } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { HOUSES, type House, type Standing } from '../dueler.js';
import { housePoints } from '../rules.js';
import { duelWords as words } from '../words/en/duel.js';
import { Emblem, NameInHouse } from './emblem.js';
import { leadersOf, type Show } from './use-show.js';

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

/** A longer list starts folded, and costs nothing until it is opened. */
const MOST_UNFOLDED = 16;

export function DuelerList({ standings }: { standings: readonly Standing[] }): VNode {
  const [isOpen, setOpen] = useState<boolean>();
  const open = isOpen ?? standings.length <= MOST_UNFOLDED;
  return (
    <details
      class="card"
      open={open}
      onToggle={(event) => event.currentTarget.open !== open && setOpen(!open)}
    >
      <summary>{words.grid.duelers({ count: standings.length })}</summary>
      {open && (
        <table>
          <TableHead headings={[words.columns.name, words.columns.energy, words.columns.where]} />
          <tbody>
            {standings.map(({ name, house, energy, x, y, fate }, dueler) => (
              <tr key={dueler} class={fate}>
                <th scope="row">
                  <NameInHouse house={house} name={name} />
                </th>
                <td>{energy}</td>
                <td>{fate === 'on_grid' ? words.grid.square({ x, y }) : words.grid[fate]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
