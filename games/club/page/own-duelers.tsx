import { itemAt } from 'duelhall/kit';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { NameInHouse } from '../../duel/page/emblem.js';
import type { Show } from '../../duel/page/use-show.js';
import { careersOf } from '../../duel/results.js';
import { clubWords as words } from '../words/en/club.js';

/** What has become of each of the viewer's duelers, as far as the screen has shown. */
export function OwnDuelers({ show, own }: { show: Show; own: number[] }): VNode {
  const { roster, rounds, scene } = show;
  const careers = useMemo(() => careersOf(roster, rounds), [roster, rounds]);
  function storyOf(dueler: number): string {
    const { fate, energy, x, y } = itemAt(scene.standings, dueler);
    const { leftInRound, defeatedBy } = itemAt(careers, dueler);
    if (fate === 'on_grid') return words.own.onGrid({ x, y, energy });
    const round = leftInRound ?? scene.round;
    if (fate === 'scored') return words.own.scored({ round, energy });
    return words.own.defeated({ name: itemAt(roster, defeatedBy ?? dueler).name, round });
  }
  return (
    <section class="card">
      <h2>{words.own.title}</h2>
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
