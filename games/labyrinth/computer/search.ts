import type { Board, Side } from '../board.js';
import { MAX_PLIES } from '../draws.js';
import { Budget, type Limits } from './budget.js';
import { CompactBoard, type Player, playerOf } from './compact-board.js';
import { PositionTable } from './position-table.js';
import { Repetitions } from './repetitions.js';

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
