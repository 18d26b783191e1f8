/**
 * A lane as 16 bits. Bit `step` is set if the tile that many cells from the entry has a line along the lane,
 * and bit `8 + step` if it has one across. An empty cell and a lock have neither.
 */
export const MAX_SIZE = 8;
export const ALONG = 0xff;

/** Multiplying a set of cells by this selects them in both halves of a word. */
export const BOTH_HALVES = 0x101;

/** The bit of the first cell without a tile, which takes up a push. Past the far edge if the lane is full. */
export function firstGap(word: number): number {
  const tiles = (word | (word >> MAX_SIZE)) & ALONG;
  return ~tiles & (tiles + 1);
}

/** The lane after its straight tile is pushed in, locks aside. `cells` has a bit for each cell of a lane. */
export function pushedWord(word: number, cells: number): number {
  const touched = (firstGap(word) * 2 - 1) & cells;
  const shoved = (touched >> 1) * BOTH_HALVES;
  return (word & ~(touched * BOTH_HALVES)) | ((word & shoved) << 1) | 1;
}

const pushTables: Uint8Array[] = [];

/** For each word, the pushes that make a path of a lane without locks, if nobody interferes. */
export function pushesToPathTable(size: number): Uint8Array {
  pushTables[size] ??= countPushes((1 << size) - 1);
  return pushTables[size];
}

function countPushes(cells: number): Uint8Array {
  const table = new Uint8Array(cells * BOTH_HALVES + 1);
  for (let across = 0; across <= cells; across++)
    for (let along = 0; along <= cells; along++) {
      const start = (across << MAX_SIZE) | along;
      let pushes = 0;
      for (let word = start; (word & cells) !== cells; word = pushedWord(word, cells)) pushes++;
      table[start] = pushes;
    }
  return table;
}
