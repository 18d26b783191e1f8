import {
  allHaveMoved,
  bySide,
  type Clock,
  sidesOf,
  statusOf,
  type Table,
  type TimeControl,
  turnsOf,
} from './state.js';

/** Giving up an increment never leaves less than this, so that no takeback makes a flag fall. */
const LEAST_LEFT_MS = 1000;

export function freshClock<Side extends string>(
  { baseMs, incrementMs }: TimeControl,
  sides: Side[],
): Clock<Side> {
  return { baseMs, incrementMs, leftMs: bySide(sides, () => baseMs), runningSince: null };
}

export function timeLeft(
  { clock, toMove }: Pick<Table, 'clock' | 'toMove'>,
  side: string,
  now: number,
): number | null {
  if (!clock) return null;
  const since = toMove.includes(side) ? clock.runningSince : null;
  return Math.max(0, (clock.leftMs[side] ?? 0) - (since === null ? 0 : Math.max(0, now - since)));
}

/** The computer is never timed: a busy server must not use up the time of whoever takes its seat. */
export function peopleToMove<Side extends string>(table: Table<Side>): Side[] {
  return turnsOf(table).filter((side) => table.seats[side].kind === 'person');
}

export function flagFallsAt(table: Table): number | null {
  const { clock } = table;
  if (!clock || clock.runningSince === null) return null;
  return clock.runningSince + Math.min(...peopleToMove(table).map((side) => clock.leftMs[side] ?? 0));
}

/** The sides to move that have yet to make their first move. If the game doesn't say who is to move, it may be any. */
export function firstMovesAwaited<Side extends string>(table: Table<Side>): Side[] {
  const sides = table.toMove.length > 0 ? peopleToMove(table) : sidesOf(table);
  return sides.filter((side) => !table.movers.includes(side));
}

/** When a match stops waiting for a move that no clock is timing. */
export function moveDueAt(table: Table): number | null {
  const { match, clock, toMove, turnSince } = table;
  if (!match || statusOf(table) !== 'playing' || (toMove.length > 0 && peopleToMove(table).length === 0))
    return null;
  if (firstMovesAwaited(table).length > 0) return turnSince + match.firstMoveMs;
  return clock && clock.runningSince !== null ? null : turnSince + match.laterMoveMs;
}

/** Charges the people to move for their time up to `at`, and gives `mover` the increment. */
export function stoppedClock(table: Table, at: number, mover?: string): Clock | null {
  const { clock } = table;
  if (!clock || clock.runningSince === null) return clock;
  const leftMs = { ...clock.leftMs };
  for (const side of peopleToMove(table))
    leftMs[side] = (timeLeft(table, side, at) ?? 0) + (side === mover ? clock.incrementMs : 0);
  return { ...clock, leftMs, runningSince: null };
}

/** Each side's first move is free, so that nobody loses time before they have looked at the board. */
export function startedClock(table: Table, at: number): Clock | null {
  const { clock } = table;
  return clock && peopleToMove(table).length > 0 && allHaveMoved(table)
    ? { ...clock, runningSince: at }
    : clock;
}

/** A move that is taken back loses the increment that it earned. The time spent on it stays spent. */
export function clocksAfterTakeback(table: Table, plies: number, now: number): Record<string, number> {
  const { clock, movers, untimed } = table;
  const firstPly = movers.length - plies;
  return bySide(sidesOf(table), (side) => {
    const left = timeLeft(table, side, now) ?? 0;
    const timed = movers.filter((mover, ply) => mover === side && ply >= firstPly && !untimed.includes(ply));
    return left - Math.max(0, Math.min(timed.length * (clock?.incrementMs ?? 0), left - LEAST_LEFT_MS));
  });
}

/** The clocks at the start of a game, and then just after each move that stands. */
export type ClockReadings = Record<string, number>[];

/** Fold this over each state of a game, from no readings. */
export function noteClocks(readings: ClockReadings, { clock, movers }: Table): ClockReadings {
  return clock ? [...readings, clock.leftMs].slice(0, movers.length + 1) : readings;
}

/** Gives `table` itself if nothing is being timed. */
export function delayTable<State extends Table>(table: State, ms: number): State {
  const { clock } = table;
  if (moveDueAt(table) !== null) return { ...table, turnSince: table.turnSince + ms };
  if (!clock || clock.runningSince === null) return table;
  return { ...table, clock: { ...clock, runningSince: clock.runningSince + ms } };
}

/** As chess players write it: "5+3" is five minutes, and three seconds more for each move. */
export function describeTimeControl({ baseMs, incrementMs }: TimeControl): string {
  return `${Number((baseMs / 60_000).toFixed(2))}+${incrementMs / 1000}`;
}
