import { boardOf, SIDES } from '../board.js';
import { positionKey } from '../draws.js';
import { CompactBoard, type Player, playerOf } from './compact-board.js';

const FILTER_MASK = 0x3fff;

/** How often each position has stood in the game so far. */
export class Repetitions {
  private readonly counts = new Map<string, number>();
  /** Marks the hashes of those positions, so that hardly any other costs a look in the map. */
  private readonly filter = new Uint8Array(FILTER_MASK + 1);

  constructor(positionKeys: readonly string[]) {
    for (const key of positionKeys) {
      const board = boardOf(key.slice(1));
      const side = SIDES.find((side) => positionKey(board, side) === key);
      if (side !== undefined) this.add(new CompactBoard(board), playerOf(side));
    }
  }

  timesSeen(board: CompactBoard, toMove: Player): number {
    if (this.counts.size === 0 || this.filter[board.hash(toMove) & FILTER_MASK] === 0) return 0;
    return this.counts.get(exactKey(board, toMove)) ?? 0;
  }

  private add(board: CompactBoard, toMove: Player): void {
    this.counts.set(exactKey(board, toMove), this.timesSeen(board, toMove) + 1);
    this.filter[board.hash(toMove) & FILTER_MASK] = 1;
  }
}

function exactKey(board: CompactBoard, toMove: Player): string {
  return `${toMove} ${board.keyPart(0)} ${board.keyPart(1)} ${board.keyPart(2)} ${board.keyPart(3)}`;
}
