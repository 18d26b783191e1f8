import { itemAt } from './lists.js';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A counter through an integer hash: small, and the same on every machine. Not for secrets. */
export function seededRandom(seed: number): Random {
  let counter = scramble(seed >>> 0) ^ Math.floor(seed / 2 ** 32);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return itemAt(items, Math.floor(random() * items.length));
}

/** A copy in an order drawn by lot, each order as likely as any other. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}
