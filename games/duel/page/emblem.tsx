import { unseen, withSlots } from 'duelhall/view';
import type { VNode } from 'preact';
import type { House } from '../dueler.js';
import { EMBLEMS } from '../dueler.js';
import { duelWords as words } from '../words/en/duel.js';

export function Emblem({ house }: { house: House }): VNode {
  return (
    <svg class={`emblem house-${house}`} viewBox="0 0 40 40" aria-hidden="true">
      <path class="outline" d={EMBLEMS[house].outline} />
      <path class="charge" d={EMBLEMS[house].charge} />
    </svg>
  );
}

export function HouseName({ house }: { house: House }): VNode {
  return (
    <span class="with-emblem">
      <Emblem house={house} />
      {words.houses[house]}
    </span>
  );
}

/** An entrant, with the emblem of each house that they have played for. */
export function NameInHouses({ houses, name }: { houses: House[]; name: string }): VNode {
  return (
    <span class="with-emblem">
      {houses.map((house) => (
        <Emblem key={house} house={house} />
      ))}
      {withSlots(words.grid.ofHouses, { name: <FittedName name={name} />, houses }, unseen)}
    </span>
  );
}

/** A dueler, with their house's emblem. */
export function NameInHouse({ house, name }: { house: House; name: string }): VNode {
  return <NameInHouses houses={[house]} name={name} />;
}

/** A namesake's numeral, a dueler's number, or both. */
const ENDING = /( [IVXLC]+)?( \p{L}?\d{1,3})?$/u;

/** A long name is cut before its ending, which is what tells it from others like it. */
export function FittedName({ name }: { name: string }): VNode {
  const cut = name.search(ENDING);
  return (
    <bdi class="fitted">
      <span>{name.slice(0, cut)}</span>
      {name.slice(cut)}
    </bdi>
  );
}
