import type { Refusal } from '../protocol/answers.js';
import { refuseFor } from '../protocol/refusals.js';
import type { PersonId } from '../room/people.js';
import { accept, type Context, type Decision } from '../room/referee.js';
import type { TableEvent } from './fold.js';
import type { TableCommand } from './schemas.js';
import {
  canSit,
  canStart,
  GRACE_MS,
  isNamed,
  keptFor,
  personIn,
  seatOf,
  seatsCanBeFreed,
  sideLentBy,
  sideOf,
  sidesOf,
  statusOf,
  type Table,
} from './state.js';

/** One whom the host has unseated waits this long, so that the friend has time to sit. */
const KEPT_OUT_MS = 30_000;

export const KEPT_OUT_KEY = 'kept-out:';

/** With no side asked for: an open seat if there is one, or else one of the computer's. */
export function decideSit(
  table: Table,
  wanted: string | undefined,
  sender: PersonId,
  { host, now, unseal }: Context,
): Decision<TableEvent> {
  const empty = sidesOf(table).filter((each) => !personIn(table.seats[each]));
  const free = empty.filter((each) => canSit(table, each, sender, host));
  const side = wanted ?? free.find((each) => seatOf(table, each).kind === 'open') ?? free[0] ?? empty[0];
  const isSeated = sideOf(table, sender) !== null;
  if (wanted === undefined && isSeated) return refuseFor('forbidden', 'already_seated');
  if (side === undefined || !empty.includes(side))
    return refuseFor('seat_taken', 'seat_taken', side && isNamed(side) ? { side } : {});
  if (table.result) return refuseFor('stale', 'game_over');
  if (isSeated) return refuseFor('forbidden', 'already_seated');
  if (table.match) return refuseFor('forbidden', 'seats_fixed');
  if (keptFor(seatOf(table, side)) && !free.includes(side)) return refuseFor('forbidden', 'seat_kept');
  if (!free.includes(side))
    return refuseFor('forbidden', sideLentBy(table, sender) ? 'other_seat_kept' : 'seat_closed');
  if (now < Number(unseal(KEPT_OUT_KEY + sender) ?? 0)) return refuseFor('forbidden', 'seat_just_freed');
  return accept({ type: 'seated', side, seat: { kind: 'person', person: sender } });
}

export function decideStart(table: Table, sender: PersonId, { host }: Context): Decision<TableEvent> {
  if (sender !== host) return refuseFor('forbidden', 'host_only');
  if (statusOf(table) !== 'waiting') return refuseFor('stale', 'game_begun');
  const least = table.minSeats ?? sidesOf(table).length;
  return canStart(table) ? accept({ type: 'started' }) : refuseFor('forbidden', 'too_few_seated', { least });
}

/** One's own seat, or anybody's as the host. Whoever sits next doesn't inherit the leaver's moves. */
export function decideFreeSeat(
  table: Table,
  side: string,
  sender: PersonId,
  { host, now }: Context,
): Decision<TableEvent> {
  const person = personIn(table.seats[side]);
  if (sender !== host && sender !== person) return refuseFor('forbidden', 'host_only_frees_seat');
  if (!person) return refuseFor('stale', 'seat_empty');
  if (!seatsCanBeFreed(table)) return refuseFor('stale', table.result ? 'game_over' : 'seats_settled');
  const seal = { audience: null, key: KEPT_OUT_KEY + person, data: now + KEPT_OUT_MS };
  const freed = { type: 'seated', side, seat: { kind: 'open' }, ...(person !== sender && { seal }) } as const;
  const { movers } = table;
  return movers.includes(side)
    ? accept<TableEvent>(freed, { type: 'took_back', plies: movers.length })
    : accept(freed);
}

/** One's own seat; a seat with nobody in it, as the host; or a vanished opponent's. */
export function decideSeatComputer(
  table: Table,
  { side, level, keep }: Extract<TableCommand, { type: 'seat_computer' }>,
  sender: PersonId,
  context: Context,
): Decision<TableEvent> {
  if (table.result) return refuseFor('stale', 'game_over');
  const seat = seatOf(table, side);
  const ownSide = sideOf(table, sender);
  if (seat.kind !== 'person') {
    if (sender !== context.host) return refuseFor('forbidden', 'host_only_seats_computer');
    const keeping = keep === undefined ? {} : { kept: keep };
    return accept({ type: 'seated', side, seat: { ...seat, kind: 'computer', level, ...keeping } });
  }
  if (!ownSide) return refuseFor('forbidden', 'player_only_seats_computer');
  return (
    (ownSide === side ? null : refuseIfPresent(table, side, context)) ??
    accept({
      type: 'seated',
      side,
      seat: { kind: 'computer', level, standsInFor: seat.person, kept: keep ?? true },
    })
  );
}

/** Null once this side's player has vanished. */
export function refuseIfPresent(table: Table, side: string, context: Context): Refusal | null {
  const person = personIn(table.seats[side]);
  const awaySince = person && context.awaySince(person);
  if (typeof awaySince !== 'number') return refuseFor('forbidden', 'opponent_here');
  const waitMs = awaySince + GRACE_MS - context.now;
  return waitMs > 0 ? refuseFor('forbidden', 'grace_running', { seconds: Math.ceil(waitMs / 1000) }) : null;
}
