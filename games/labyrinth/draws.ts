import type { Board, Side } from './board.js';

/** Rooms add these draws, because good players can hold each other off for ever. */
export const MAX_PLIES = 400;
export const REPETITIONS_TO_DRAW = 3;

/** The same for two positions with the same lines and side to move, whoever owns the tiles. */
export function positionKey(board: Board, toMove: Side): string {
  return `${toMove[0]}${board.cells}`;
}
