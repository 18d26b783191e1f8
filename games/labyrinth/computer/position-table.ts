import type { CompactBoard } from './compact-board.js';

const KEY_PARTS = 4;
const SLOT = KEY_PARTS + 1;
const BUCKET = 2 * SLOT;
/** 42 MB. */
const MAX_BUCKETS = 2 ** 20;

// An entry is one number: 3 bits of tag, 8 of depth and 21 of the search's own data.
const TAG_MASK = 7;
const DEPTH_SHIFT = 3;
const DATA_SHIFT = 11;
export const NO_ENTRY = 0;

export function depthOf(entry: number): number {
  return (entry >> DEPTH_SHIFT) & 0xff;
}

export function dataOf(entry: number): number {
  return entry >> DATA_SHIFT;
}

/**
 * A transposition table of fixed size. It stores whole positions, not hashes of them, so it may forget one
 * but never mistakes one for another. A tag, from 0 to 7, tells apart the questions asked of one position.
 */
export class PositionTable {
  private readonly slots: Int32Array;
  private readonly bucketMask: number;

  /** Sized for the search, so that a short one doesn't pay for clearing a large table. */
  constructor(positionsExpected: number) {
    let buckets = 64;
    while (buckets < MAX_BUCKETS && buckets * 16 < positionsExpected) buckets *= 2;
    this.slots = new Int32Array(buckets * BUCKET);
    this.bucketMask = buckets - 1;
  }

  find(board: CompactBoard, tag: number): number {
    const bucket = (board.hash(tag) & this.bucketMask) * BUCKET;
    if (this.holds(bucket, board, tag)) return this.entryAt(bucket);
    return this.holds(bucket + SLOT, board, tag) ? this.entryAt(bucket + SLOT) : NO_ENTRY;
  }

  /** A bucket keeps its deepest entry and its latest. `depth` is from 1 to 255. */
  store(board: CompactBoard, tag: number, depth: number, data: number): void {
    const bucket = (board.hash(tag) & this.bucketMask) * BUCKET;
    const takesFirst = depth >= depthOf(this.entryAt(bucket)) || this.holds(bucket, board, tag);
    const slot = takesFirst ? bucket : bucket + SLOT;
    for (let part = 0; part < KEY_PARTS; part++) this.slots[slot + part] = board.keyPart(part);
    this.slots[slot + KEY_PARTS] = (data << DATA_SHIFT) | (depth << DEPTH_SHIFT) | tag;
  }

  private entryAt(slot: number): number {
    return this.slots[slot + KEY_PARTS] ?? NO_ENTRY;
  }

  private holds(slot: number, board: CompactBoard, tag: number): boolean {
    for (let part = 0; part < KEY_PARTS; part++)
      if (this.slots[slot + part] !== board.keyPart(part)) return false;
    return (this.entryAt(slot) & TAG_MASK) === tag;
  }
}
