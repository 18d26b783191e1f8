import type { ListedRoom } from '../store/store.js';

/** The first of each group, then the second of each, and so on. Otherwise the order stays. */
function inTurns<Item>(
  items: Item[],
  groupOf: (item: Item) => string,
  turns = Number.POSITIVE_INFINITY,
): Item[] {
  const counts = new Map<string, number>();
  const rounds: Item[][] = [];
  for (const item of items) {
    const turn = counts.get(groupOf(item)) ?? 0;
    counts.set(groupOf(item), turn + 1);
    if (turn === rounds.length && turn < turns) rounds.push([]);
    rounds[turn]?.push(item);
  }
  return rounds.flat();
}

/** Tokens cost nothing, so addresses take turns too. They have no cap, since a whole school may share one. */
export function fairOrder(rooms: ListedRoom[], mostOfOneMaker: number): ListedRoom[] {
  const byMaker = inTurns(rooms, ({ maker, code }) => maker ?? code, mostOfOneMaker);
  return inTurns(byMaker, ({ source }) => source ?? '');
}
