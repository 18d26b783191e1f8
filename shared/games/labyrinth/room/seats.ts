import { type Refusal, refuse } from '../../../protocol/answers.js';
import type { PersonId } from '../../../room/people.js';
import { accept, type Context, type Decision } from '../../../room/referee.js';
import { opponentOf, SIDE_NAMES, type Side } from '../board.js';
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
  if (state.seats[side].kind === 'person')
    return refuse('seat_taken', `${SIDE_NAMES[side]}'s seat is taken.`);
  if (state.result) return refuse('stale', 'The game is over.');
  if (sideOf(state, sender)) return refuse('forbidden', 'You already have a seat.');
  if (!canSit(state, side, sender, host)) return refuse('forbidden', whyClosed(state, side, sender));
  if (now < Number(unseal(keptOutKey(sender)) ?? 0))
    return refuse('forbidden', 'The host has just freed this seat for somebody else.');
  return accept({ type: 'seated', side, seat: { kind: 'person', person: sender } });
}

function whyClosed(state: LabyrinthState, side: Side, sender: PersonId): string {
  if (keptFor(state.seats[side])) return 'The computer is keeping this seat for its player.';
  return sideLentBy(state, sender)
    ? 'The computer is keeping the other seat for you.'
    : "The host has closed the computer's seat.";
}

/** One's own seat, or anybody's as the host. Whoever sits next doesn't inherit the leaver's move. */
export function decideFreeSeat(
  state: LabyrinthState,
  side: Side,
  sender: PersonId,
  { host, now }: Context,
): Decision<LabyrinthEvent> {
  const person = personIn(state.seats[side]);
  if (sender !== host && sender !== person)
    return refuse('forbidden', "Only the host can free somebody else's seat.");
  if (!person) return refuse('stale', 'Nobody is sitting there.');
  if (!seatsCanBeFreed(state))
    return refuse('stale', state.result ? 'The game is over.' : 'Both sides have moved, so the seats stay.');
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
  if (state.result) return refuse('stale', 'The game is over.');
  const seat = state.seats[side];
  const ownSide = sideOf(state, sender);
  const keeping = keep === undefined ? {} : { kept: keep };
  if (seat.kind !== 'person') {
    if (sender !== context.host)
      return refuse('forbidden', 'Only the host can give that seat to the computer.');
    return accept({ type: 'seated', side, seat: { ...seat, kind: 'computer', level, ...keeping } });
  }
  if (!ownSide) return refuse('forbidden', 'Only a player can give a seat to the computer.');
  const objection = ownSide === side ? null : refuseIfPresent(state, side, context);
  return (
    objection ??
    accept({ type: 'seated', side, seat: { kind: 'computer', level, standsInFor: seat.person, ...keeping } })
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
  if (typeof awaySince !== 'number') return refuse('forbidden', 'Your opponent is here.');
  const waitMs = awaySince + GRACE_MS - context.now;
  return waitMs > 0
    ? refuse('forbidden', `Your opponent has ${Math.ceil(waitMs / 1000)} s more to come back.`)
    : null;
}
