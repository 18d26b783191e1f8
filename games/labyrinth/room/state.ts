import type { Table } from 'duelhall/kit';
import type { Board, Side } from '../board.js';
import type { Move } from '../rules.js';
import type { Push, Result } from './schemas.js';

export interface PlayedMove extends Move {
  forfeited: boolean;
}

export interface LabyrinthState extends Table<Side> {
  start: Board;
  board: Board;
  moves: PlayedMove[];
  /** The keys of the positions that could stand again, the present one last. */
  seen: string[];
  result: Result | null;
  /** The last game in which a move was taken back or a seat changed hands, so that it is no rung of the ladder. */
  aidedGame?: number;
}

/** Whether an event makes the game no proof of the player's own skill. */
export function isAid({ type }: { type: string }, { moves }: LabyrinthState): boolean {
  return type === 'took_back' || (type === 'seated' && moves.length > 0);
}

/** A push that the server will refuse if the game has moved on from `state`. */
export function pushCommand({ moves, epoch }: LabyrinthState, { lane, tile }: Move): Push {
  return { type: 'push', ply: moves.length, epoch, lane, tile };
}
