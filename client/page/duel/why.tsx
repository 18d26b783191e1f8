import type { VNode } from 'preact';
import { type Clash, type Scene, sceneAt } from '../../../shared/games/duel/replay.js';
import { itemAt } from '../../../shared/lists.js';
import { counted } from '../../../shared/text/words.js';
import { Dialog } from '../ui/dialog.js';
import { TableHead } from '../ui/table-head.js';
import { NameInHouse } from './emblem.js';
import type { Show } from './use-show.js';

/** Why the scene's last step, a duel, came about and went as it did. */
export function Reasons({ scene: { standings, clash } }: { scene: Scene }): VNode {
  const { challenger, opponent, outcome, energies, order } = clash as Clash;
  const [mover, rival] = [itemAt(standings, challenger), itemAt(standings, opponent)];
  const [winner, loser] = outcome === 'won' ? [mover, rival] : [rival, mover];
  const [high, low] = [Math.max(...energies), Math.min(...energies)];
  return (
    <ol class="reasons">
      <li>
        Duelers move in number order. {rival.name}{' '}
        {opponent < challenger ? 'had already moved here' : 'had not moved yet'}, so {mover.name}, stepping
        onto the square, was the challenger.
      </li>
      {order > 0 && (
        <li>
          Occupants are challenged in number order too, so {mover.name} had fought {counted(order, 'duel')}{' '}
          here already.
        </li>
      )}
      <li>
        {outcome === 'tied'
          ? `Both had ${high} energy. That is a tie: nothing changes, and both stay.`
          : `${high} beats ${low}. ${winner.name} keeps ${high} − ${low} = ${high - low}, and ${loser.name} leaves the grid.`}
      </li>
    </ol>
  );
}

/** Explains the duel that is the step at `position`. */
export function WhyDialog({
  show,
  position,
  onClose,
}: {
  show: Show;
  position: number;
  onClose(): void;
}): VNode {
  const scene = sceneAt(show.roster, show.rounds, position);
  const { standings, round } = scene;
  const { challenger, opponent, energies } = scene.clash as Clash;
  const mover = itemAt(standings, challenger);
  return (
    <Dialog title={`Round ${round}, at (${mover.x}, ${mover.y})`} onClose={onClose}>
      <table>
        <TableHead headings={['Dueler', 'Number', 'Energy before', 'After']} />
        <tbody>
          {[challenger, opponent].map((dueler, index) => (
            <tr key={dueler}>
              <th scope="row">
                <NameInHouse {...itemAt(standings, dueler)} />
              </th>
              <td>{dueler}</td>
              <td>{energies[index]}</td>
              <td>{itemAt(standings, dueler).energy}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Reasons scene={scene} />
    </Dialog>
  );
}
