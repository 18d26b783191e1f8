import type { Side } from '../board.js';
import { sideToMove } from '../rules.js';
import type { TimeControl } from './schemas.js';
import { type Clock, type LabyrinthState, turnOf } from './state.js';

/** Each side's first move is free, so that nobody loses time before they have looked at the board. */
export const FREE_PLIES = 2;

export function freshClock({ baseMs, incrementMs }: TimeControl): Clock {
  return { baseMs, incrementMs, leftMs: { red: baseMs, blue: baseMs }, runningSince: null };
}

export function timeLeft(
  { clock, moves }: { clock: Clock | null; moves: { length: number } },
  side: Side,
  now: number,
): number | null {
  if (!clock) return null;
  const since = side === sideToMove(moves.length) ? clock.runningSince : null;
  return Math.max(0, clock.leftMs[side] - (since === null ? 0 : Math.max(0, now - since)));
}

export function flagFallsAt({ clock, moves }: LabyrinthState): number | null {
  if (!clock || clock.runningSince === null) return null;
  return clock.runningSince + clock.leftMs[sideToMove(moves.length)];
}

/** When a match stops waiting for a move that no clock is timing. */
export function moveDueAt(state: LabyrinthState): number | null {
  const { match, moves, clock, turnSince } = state;
  const turn = turnOf(state);
  if (!match || !turn || state.seats[turn].kind !== 'person') return null;
  if (moves.length < FREE_PLIES) return turnSince + match.firstMoveMs;
  return clock ? null : turnSince + match.laterMoveMs;
}

/** Charges the side to move for its time up to `at`, and adds the increment if it has just moved. */
export function stopClock(state: LabyrinthState, at: number, hasMoved: boolean): LabyrinthState {
  const { clock } = state;
  if (!clock || clock.runningSince === null) return state;
  const side = sideToMove(state.moves.length);
  const left = (timeLeft(state, side, at) ?? 0) + (hasMoved ? clock.incrementMs : 0);
  return { ...state, clock: { ...clock, leftMs: { ...clock.leftMs, [side]: left }, runningSince: null } };
}

/** The computer is never timed: a busy server must not use up the time of whoever takes its seat. */
export function startClock(state: LabyrinthState, at: number): LabyrinthState {
  const turn = turnOf(state);
  const isTimed = turn !== null && state.moves.length >= FREE_PLIES && state.seats[turn].kind === 'person';
  return state.clock && isTimed ? { ...state, clock: { ...state.clock, runningSince: at } } : state;
}

/** Giving up an increment never leaves less than this, so that no takeback makes a flag fall. */
const LEAST_LEFT_MS = 1000;

/** A move that is taken back loses the increment that it earned. The time spent on it stays spent. */
export function clocksAfterTakeback(state: LabyrinthState, plies: number, now: number): Record<Side, number> {
  const { clock, moves } = state;
  const leftMs = { red: timeLeft(state, 'red', now) ?? 0, blue: timeLeft(state, 'blue', now) ?? 0 };
  for (let ply = Math.max(FREE_PLIES, moves.length - plies); ply < moves.length; ply++) {
    const side = sideToMove(ply);
    const earnedMs = moves[ply]?.untimed ? 0 : (clock?.incrementMs ?? 0);
    leftMs[side] -= Math.max(0, Math.min(earnedMs, leftMs[side] - LEAST_LEFT_MS));
  }
  return leftMs;
}

/** The clocks at the start of a game, and then just after each move that stands. */
export type ClockReadings = Record<Side, number>[];

/** Fold this over each state of a game, from no readings. */
export function noteClocks(readings: ClockReadings, { clock, moves }: LabyrinthState): ClockReadings {
  return clock ? [...readings, clock.leftMs].slice(0, moves.length + 1) : readings;
}

export function delayClock(state: LabyrinthState, ms: number): LabyrinthState {
  const { clock } = state;
  if (moveDueAt(state) !== null) return { ...state, turnSince: state.turnSince + ms };
  if (!clock || clock.runningSince === null) return state;
  return { ...state, clock: { ...clock, runningSince: clock.runningSince + ms } };
}

/** As chess players write it: "5+3" is five minutes, and three seconds more for each move. */
export function describeTimeControl({ baseMs, incrementMs }: TimeControl): string {
  return `${Number((baseMs / 60_000).toFixed(2))}+${incrementMs / 1000}`;
}
