/** The item at an index that the caller knows to exist. A miss is a bug, so it throws. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}`);
  return item;
}

/** `count` whole numbers in a row, from `first` on. */
export function range(count: number, first = 0): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < count; index++) numbers.push(first + index);
  return numbers;
}

export function isSameList<Item>(one: readonly Item[], other: readonly Item[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}
