import { itemAt } from 'duelhall/kit';
import { Dialog, TableHead } from 'duelhall/view';
import type { VNode } from 'preact';
import { type Clash, type Scene, sceneAt } from '../replay.js';
import { duelWords as words } from '../words/en/duel.js';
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
        {words.why.challenger({ name: mover.name, rival: rival.name, hadMoved: opponent < challenger })}
      </li>
      {order > 0 && <li>{words.why.order({ name: mover.name, count: order })}</li>}
      <li>
        {outcome === 'tied'
          ? words.why.tie({ energy: high })
          : words.why.win({ winner: winner.name, loser: loser.name, high, low })}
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
    <Dialog title={words.why.title({ round, x: mover.x, y: mover.y })} onClose={onClose}>
      <table>
        <TableHead
          headings={[words.columns.dueler, words.columns.number, words.columns.before, words.columns.after]}
        />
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
