import { range } from 'duelhall/kit';
import { type Board, cellAt, LOCK, laneCells, opponentOf, SIDES, type Side } from '../board.js';
import { type Move, STRAIGHT_TILE } from '../rules.js';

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

/** A side as a number: 0 for Red, 1 for Blue. `player ^ 1` is the opponent. */
export type Player = number;

export function playerOf(side: Side): Player {
  return SIDES.indexOf(side);
}

/**
 * The board that the searches change in place. It keeps a word for each lane of both sides.
 *
 * Lanes count from 0 at the bottom left corner, which makes the sides alike: step `s` of one side's lane `l`
 * is step `l` of the other's lane `s`. A move is only a lane, since the straight tile is never worse than
 * another: every tile moves alike, and this one adds to the mover's lines and not to the opponent's.
 */
export class CompactBoard {
  readonly size: number;
  /** A bit for each cell of a lane. */
  readonly cells: number;
  readonly pushesToPath: Uint8Array;
  /** The same, leaving a lane's last cell out. */
  readonly pushesToLastCell: Uint8Array;
  /** Red's lanes, then from `MAX_SIZE` on Blue's. */
  readonly words = new Int32Array(2 * MAX_SIZE);
  private readonly locks = new Int32Array(2 * MAX_SIZE);

  constructor(board: Board) {
    if (board.size > MAX_SIZE)
      throw new RangeError(`The search takes boards of up to ${MAX_SIZE} by ${MAX_SIZE} cells`);
    this.size = board.size;
    this.cells = (1 << board.size) - 1;
    this.pushesToPath = pushesToPathTable(board.size);
    this.pushesToLastCell = pushesToPathTable(board.size - 1);
    for (const side of SIDES) for (const lane of range(board.size)) this.readLane(board, side, lane);
  }

  private readLane(board: Board, side: Side, lane: number): void {
    let word = 0;
    let locks = 0;
    laneCells(this.size, side, this.moveOf(side, lane).lane).forEach((index, step) => {
      const cell = cellAt(board, index);
      if (cell === LOCK) locks |= 1 << step;
      if (cell === '+' || cell === STRAIGHT_TILE[side]) word |= 1 << step;
      if (cell === '+' || cell === STRAIGHT_TILE[opponentOf(side)]) word |= 1 << (MAX_SIZE + step);
    });
    this.words[playerOf(side) * MAX_SIZE + lane] = word;
    this.locks[playerOf(side) * MAX_SIZE + lane] = locks;
  }

  moveOf(side: Side, lane: number): Move {
    return { lane: side === 'red' ? lane + 1 : this.size - lane, tile: STRAIGHT_TILE[side] };
  }

  word(player: Player, lane: number): number {
    return this.words[player * MAX_SIZE + lane] ?? 0;
  }

  isOpen(player: Player, lane: number): boolean {
    return this.locks[player * MAX_SIZE + lane] === 0;
  }

  isBlocked(player: Player, lane: number): boolean {
    return (firstGap(this.word(player, lane)) & (this.locks[player * MAX_SIZE + lane] ?? 0)) !== 0;
  }

  /** Pushes the straight tile in, or forfeits. Gives the lane's old word, for `setLane` to take it back. */
  push(player: Player, lane: number): number {
    const before = this.word(player, lane);
    if (!this.isBlocked(player, lane)) this.setLane(player, lane, pushedWord(before, this.cells));
    return before;
  }

  setLane(player: Player, lane: number, word: number): void {
    const { words } = this;
    let changed = this.word(player, lane) ^ word;
    words[player * MAX_SIZE + lane] = word;
    for (let crossing = (player ^ 1) * MAX_SIZE; changed !== 0; crossing++) {
      // What runs along this lane runs across the other side's, so the halves swap.
      const flipped = ((changed & 1) << MAX_SIZE) | ((changed >> MAX_SIZE) & 1);
      words[crossing] = (words[crossing] ?? 0) ^ (flipped << lane);
      changed = (changed >> 1) & 0x7f7f;
    }
  }

  /** Parts 0 to 3 together hold every tile, so equal keys mean equal positions. */
  keyPart(part: number): number {
    return this.word(0, 2 * part) | (this.word(0, 2 * part + 1) << 16);
  }

  hash(salt: number): number {
    let hash = salt + 1;
    for (let part = 0; part < 4; part++) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) ^ this.keyPart(part);
      hash = Math.imul(hash ^ (hash >>> 16), 0x297a2d39);
    }
    return hash ^ (hash >>> 15);
  }
}
