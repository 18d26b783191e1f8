import { range } from '../../../lists.js';
import type { Context, Delay, Draft, Seal } from '../../../room/referee.js';
import { sideToMove } from '../rules.js';
import { FREE_PLIES, timeLeft } from './clock.js';
import type { LabyrinthEvent } from './schemas.js';
import type { LabyrinthState } from './state.js';

// A move that is taken back loses the increment that it earned. The time spent on it stays spent.

/** Giving up an increment never leaves less than this, so that no takeback makes a flag fall. */
const LEAST_LEFT_MS = 1000;

/** Says in which game the computer made the move at this ply, or with null that it no longer stands. */
const computersMove = (ply: number, gameNumber: number | null): Seal => ({
  audience: null,
  key: `untimed:${ply}`,
  data: gameNumber,
});

/** The computer's move earns no increment. That is noted, as a person may take its seat and undo the move. */
export function notedAsUntimed(state: LabyrinthState, events: LabyrinthEvent[]): Draft<LabyrinthEvent>[] {
  if (!state.clock?.incrementMs) return events;
  return events.map((event) =>
    event.type === 'pushed' ? { ...event, seal: computersMove(event.ply, state.gameNumber) } : event,
  );
}

/** A delay reaches only the running clock, so with an increment the moves are undone one at a time. */
export function takebackEvents(
  state: LabyrinthState,
  plies: number,
  { now, unseal }: Context,
): Draft<LabyrinthEvent | Delay>[] {
  const incrementMs = state.clock?.incrementMs;
  if (!incrementMs) return [{ type: 'took_back', plies }];
  return range(plies, 1).flatMap((back): Draft<LabyrinthEvent | Delay>[] => {
    const ply = state.moves.length - back;
    const side = sideToMove(ply);
    const seal = computersMove(ply, null);
    const wasComputers = unseal(seal.key) === state.gameNumber;
    const undone = { type: 'took_back', plies: 1, ...(wasComputers && { seal }) } as const;
    const earned = ply >= FREE_PLIES && !wasComputers && state.seats[side].kind === 'person';
    const ms = earned ? Math.min(incrementMs, (timeLeft(state, side, now) ?? 0) - LEAST_LEFT_MS) : 0;
    return ms > 0 ? [undone, { type: 'delayed', ms: -ms }] : [undone];
  });
}
