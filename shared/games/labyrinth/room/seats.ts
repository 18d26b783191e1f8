import type { Refusal } from '../../../protocol/answers.js';
import { refuseFor } from '../../../protocol/refusals.js';
import type { PersonId } from '../../../room/people.js';
import { accept, type Context, type Decision } from '../../../room/referee.js';
import { opponentOf, type Side } from '../board.js';
import type { CommandNamed, LabyrinthEvent } from './schemas.js';
import {
  canSit,
  GRACE_MS,
  keptFor,
  type LabyrinthState,
  personIn,
  seatsCanBeFreed,
  sideLentBy,
  sideOf,
} from './state.js';

/** One whom the host has unseated waits this long, so that the friend has time to sit. */
const KEPT_OUT_MS = 30_000;

const keptOutKey = (person: PersonId): string => `kept-out:${person}`;

export function decideSit(
  state: LabyrinthState,
  side: Side,
  sender: PersonId,
  { host, now, unseal }: Context,
): Decision<LabyrinthEvent> {
  if (state.seats[side].kind === 'person') return refuseFor('seat_taken', 'seat_taken', { side });
  if (state.result) return refuseFor('stale', 'game_over');
  if (sideOf(state, sender)) return refuseFor('forbidden', 'already_seated');
  if (state.match) return refuseFor('forbidden', 'seats_fixed');
  if (!canSit(state, side, sender, host)) return refuseFor('forbidden', whyClosed(state, side, sender));
  if (now < Number(unseal(keptOutKey(sender)) ?? 0)) return refuseFor('forbidden', 'seat_just_freed');
  return accept({ type: 'seated', side, seat: { kind: 'person', person: sender } });
}

function whyClosed(
  state: LabyrinthState,
  side: Side,
  sender: PersonId,
): 'seat_kept' | 'other_seat_kept' | 'seat_closed' {
  if (keptFor(state.seats[side])) return 'seat_kept';
  return sideLentBy(state, sender) ? 'other_seat_kept' : 'seat_closed';
}

/** One's own seat, or anybody's as the host. Whoever sits next doesn't inherit the leaver's move. */
export function decideFreeSeat(
  state: LabyrinthState,
  side: Side,
  sender: PersonId,
  { host, now }: Context,
): Decision<LabyrinthEvent> {
  const person = personIn(state.seats[side]);
  if (sender !== host && sender !== person) return refuseFor('forbidden', 'host_only_frees_seat');
  if (!person) return refuseFor('stale', 'seat_empty');
  if (!seatsCanBeFreed(state)) return refuseFor('stale', state.result ? 'game_over' : 'seats_settled');
  const seal = { audience: null, key: keptOutKey(person), data: now + KEPT_OUT_MS };
  const freed = { type: 'seated', side, seat: { kind: 'open' }, ...(person !== sender && { seal }) } as const;
  const hasMoved = side === 'red' && state.moves.length > 0;
  return hasMoved ? accept<LabyrinthEvent>(freed, { type: 'took_back', plies: 1 }) : accept(freed);
}

/** One's own seat; a seat with nobody in it, as the host; or a vanished opponent's. */
export function decideSeatComputer(
  state: LabyrinthState,
  { side, level, keep }: CommandNamed<'seat_computer'>,
  sender: PersonId,
  context: Context,
): Decision<LabyrinthEvent> {
  if (state.result) return refuseFor('stale', 'game_over');
  const seat = state.seats[side];
  const ownSide = sideOf(state, sender);
  if (seat.kind !== 'person') {
    const keeping = keep === undefined ? {} : { kept: keep };
    if (sender !== context.host) return refuseFor('forbidden', 'host_only_seats_computer');
    return accept({ type: 'seated', side, seat: { ...seat, kind: 'computer', level, ...keeping } });
  }
  if (!ownSide) return refuseFor('forbidden', 'player_only_seats_computer');
  const objection = ownSide === side ? null : refuseIfPresent(state, side, context);
  return (
    objection ??
    accept({
      type: 'seated',
      side,
      seat: { kind: 'computer', level, standsInFor: seat.person, kept: keep ?? true },
    })
  );
}

export function decideClaimWin(
  state: LabyrinthState,
  side: Side,
  context: Context,
): Decision<LabyrinthEvent> {
  return (
    refuseIfPresent(state, opponentOf(side), context) ??
    accept({ type: 'ended', winner: side, reason: 'abandoned' })
  );
}

function refuseIfPresent(state: LabyrinthState, side: Side, context: Context): Refusal | null {
  const person = personIn(state.seats[side]);
  const awaySince = person && context.awaySince(person);
  if (typeof awaySince !== 'number') return refuseFor('forbidden', 'opponent_here');
  const waitMs = awaySince + GRACE_MS - context.now;
  return waitMs > 0 ? refuseFor('forbidden', 'grace_running', { seconds: Math.ceil(waitMs / 1000) }) : null;
}
