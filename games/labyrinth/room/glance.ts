import type { Glance } from 'duelhall/game';
import { SIDES, type Side } from '../board.js';
import { CompactBoard, playerOf } from '../computer/compact-board.js';
import { pushesToWin } from '../computer/evaluate.js';
import type { LabyrinthState } from './state.js';

// The Labyrinth as one board of many, on a tournament's wall.

export type LabyrinthGlance = Pick<LabyrinthState, 'board' | 'clock' | 'result'> & {
  ply: number;
  last: LabyrinthState['moves'][number] | null;
  /** The computer's sides, whose clocks never run. */
  untimed?: Side[];
};

const SHORT_OF_TIME_MS = 30_000;

/** A game is exciting when a side is near a path, more so when both are, and when a clock is low. */
function excitementOf({ board, clock, result }: LabyrinthState): number {
  if (result) return 0;
  const compact = new CompactBoard(board);
  const nearness = SIDES.map((side) => Math.max(0, 1 - pushesToWin(compact, playerOf(side)) / board.size));
  const leastMs = clock ? Math.min(clock.leftMs.red, clock.leftMs.blue) : SHORT_OF_TIME_MS;
  const hurry = Math.max(0, 1 - leastMs / SHORT_OF_TIME_MS);
  return Math.round(40 * Math.max(...nearness) + 35 * Math.min(...nearness) + 25 * hurry) / 100;
}

export function glance(state: LabyrinthState): Glance {
  const { board, clock, result, moves, seats } = state;
  const view: LabyrinthGlance = { board, clock, result, ply: moves.length, last: moves.at(-1) ?? null };
  const untimed = SIDES.filter((side) => seats[side].kind === 'computer');
  if (clock && untimed.length > 0) view.untimed = untimed;
  return { view, excitement: excitementOf(state) };
}
