import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { careersOf } from '../../../shared/games/duel/results.js';
import { itemAt } from '../../../shared/lists.js';
import { NameInHouse } from '../duel/emblem.js';
import type { Show } from '../duel/use-show.js';

/** What has become of each of the viewer's duelers, as far as the screen has shown. */
export function OwnDuelers({ show, own }: { show: Show; own: number[] }): VNode {
  const { roster, rounds, scene } = show;
  const careers = useMemo(() => careersOf(roster, rounds), [roster, rounds]);
  function storyOf(dueler: number): string {
    const { fate, energy, x, y } = itemAt(scene.standings, dueler);
    const { leftInRound, defeatedBy } = itemAt(careers, dueler);
    if (fate === 'on_grid') return `At (${x}, ${y}), with ${energy} energy`;
    if (fate === 'scored') return `Scored a point in round ${leftInRound}, with ${energy} energy left`;
    return `Beaten by ${itemAt(roster, defeatedBy ?? dueler).name} in round ${leftInRound}`;
  }
  return (
    <section class="card">
      <h2>Your duelers</h2>
      <ul class="own-duelers">
        {own.map((dueler) => (
          <li key={dueler} class={itemAt(scene.standings, dueler).fate}>
            <NameInHouse {...itemAt(roster, dueler)} />
            <small>{storyOf(dueler)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
