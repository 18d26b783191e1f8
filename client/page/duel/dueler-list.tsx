import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../../../shared/games/duel/dueler.js';
import { TableHead } from '../ui/table-head.js';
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
      <summary>Duelers ({standings.length})</summary>
      {open && (
        <table>
          <TableHead headings={['Name', 'Energy', 'Where']} />
          <tbody>
            {standings.map(({ name, house, energy, x, y, fate }, dueler) => (
              <tr key={dueler} class={fate}>
                <th scope="row">
                  <NameInHouse house={house} name={name} />
                </th>
                <td>{energy}</td>
                <td>{fate === 'on_grid' ? `(${x}, ${y})` : fate}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
