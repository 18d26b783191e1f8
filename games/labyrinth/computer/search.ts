import { type Board, boardOf, SIDES, type Side } from '../board.js';
import { MAX_PLIES, positionKey } from '../rules.js';
import { CompactBoard, type Player, playerOf } from './compact-board.js';
import { PositionTable } from './position-table.js';

export interface Limits {
  timeMs?: number;
  positions?: number;
}

const POSITIONS_BETWEEN_CLOCK_READINGS = 4096;

/** Thrown through a search to end it. One for all, as making a stack trace is slow. */
const SPENT = new Error('The search has spent its budget');

/** Counts the positions that the stages of one search visit, and stops each stage at its share. */
export class Budget {
  spent = 0;
  private readonly startedAt = Date.now();
  private lastPosition = Infinity;
  private deadline = Infinity;
  private nextCheck = Infinity;

  constructor(private readonly limits: Limits) {}

  spend(): void {
    if (++this.spent >= this.nextCheck) this.check();
  }

  /** Runs a stage until it ends or this share of the whole budget is gone, earlier stages included. */
  runUpTo(share: number, stage: () => void): void {
    this.lastPosition = share * (this.limits.positions ?? Infinity);
    this.deadline = this.startedAt + share * (this.limits.timeMs ?? Infinity);
    try {
      this.check();
      stage();
    } catch (error) {
      if (error !== SPENT) throw error;
    } finally {
      this.nextCheck = Infinity;
    }
  }

  private check(): void {
    // Written so that a limit that is not a number ends the stage too.
    if (!(this.spent < this.lastPosition && Date.now() < this.deadline)) throw SPENT;
    this.nextCheck = Math.min(this.lastPosition, this.spent + POSITIONS_BETWEEN_CLOCK_READINGS);
  }
}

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

export interface Position {
  board: Board;
  side: Side;
  /** In a room: what the draw rules look at. `seen` has each earlier `positionKey` that could stand again. */
  history?: { ply: number; seen: readonly string[] };
}

/** Only for sizing the table of a search that is limited by time. */
const POSITIONS_PER_MS = 8000;

/** What the stages of one search share. Nothing outlives it, so no search can sway the next. */
export class Search {
  readonly board: CompactBoard;
  readonly mover: Player;
  /** Until the game is drawn by its length. Without draw rules, just how far any search looks. */
  readonly pliesLeft: number;
  readonly repetitions: Repetitions;
  readonly table: PositionTable;
  readonly budget: Budget;

  constructor({ board, side, history }: Position, limits: Limits) {
    this.budget = new Budget(limits);
    this.board = new CompactBoard(board);
    this.mover = playerOf(side);
    this.pliesLeft = Math.max(1, MAX_PLIES - (history?.ply ?? 0));
    this.repetitions = new Repetitions(history?.seen ?? []);
    this.table = new PositionTable(
      Math.min(limits.positions ?? Infinity, (limits.timeMs ?? Infinity) * POSITIONS_PER_MS),
    );
  }

  /** Makes a move and counts it. Gives what `board.setLane` needs to take it back. */
  push(player: Player, lane: number): number {
    this.budget.spend();
    return this.board.push(player, lane);
  }

  /** Runs a stage up to a share of the budget. One that is cut off leaves moves made, so this undoes them. */
  runUpTo(share: number, stage: () => void): void {
    const start = this.board.words.slice();
    this.budget.runUpTo(share, stage);
    this.board.words.set(start);
  }
}
