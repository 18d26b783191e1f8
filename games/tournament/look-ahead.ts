import type { Random } from 'duelhall/game';
import { itemAt } from 'duelhall/kit';

// Whether a small field can still play its remaining rounds. Entrants are places from 0, and a set of them is a bit mask.

export type Pair = [number, number];

/** A search that goes wrong early can take very long, so it is cut off and begun again in another order. */
const STEPS_IN_A_TRY = 3000;

function placesIn(mask: number): number[] {
  const places: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) places.push(31 - Math.clz32(rest & -rest));
  return places;
}

function toggle(open: number[], [one, other]: Pair): void {
  open[one] = itemAt(open, one) ^ (1 << other);
  open[other] = itemAt(open, other) ^ (1 << one);
}

/** Undefined if it ran out of steps. */
function search(
  count: number,
  allowed: readonly Pair[],
  rounds: number,
  random: Random,
): Pair[] | null | undefined {
  /** For each place, whom it may still meet. */
  const open = Array<number>(count).fill(0);
  for (const pair of allowed) toggle(open, pair);
  const everybody = (1 << count) - 1;
  const pairs: Pair[] = [];
  let steps = 0;

  function fill(unpaired: number, roundsLeft: number): boolean {
    if (unpaired === 0) return roundsLeft === 1 || fill(everybody, roundsLeft - 1);
    if (++steps > STEPS_IN_A_TRY) return false;
    const { place, partners } = placesIn(unpaired)
      .map((each) => ({ place: each, partners: placesIn(itemAt(open, each) & unpaired) }))
      .reduce((fewest, each) => (each.partners.length < fewest.partners.length ? each : fewest));
    // Rounds can go in any order, so one who must meet all who are left to them may as well begin with any.
    const tries = unpaired === everybody && partners.length === roundsLeft ? 1 : partners.length;
    const first = Math.floor(random() * partners.length);
    for (let tried = 0; tried < tries; tried++) {
      const pair: Pair = [place, itemAt(partners, (first + tried) % partners.length)];
      toggle(open, pair);
      pairs.push(pair);
      if (fill(unpaired & ~(1 << pair[0]) & ~(1 << pair[1]), roundsLeft)) return true;
      pairs.pop();
      toggle(open, pair);
    }
    return false;
  }

  if (open.some((mask) => placesIn(mask).length < rounds)) return null;
  if (fill(everybody, rounds)) return pairs;
  return steps > STEPS_IN_A_TRY ? undefined : null;
}

/** The pairs of so many rounds, one round after another, in each of which all play and no pair comes again. Null if none is found. */
export function findSchedule(
  count: number,
  allowed: readonly Pair[],
  rounds: number,
  random: Random,
  tries: number,
): Pair[] | null {
  for (let tried = 0; tried < tries; tried++) {
    const found = search(count, allowed, rounds, random);
    if (found !== undefined) return found;
  }
  return null;
}
