import { TableHead } from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../dueler.js';
import { duelWords as words } from '../words/en/duel.js';
import { NameInHouse } from './emblem.js';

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
