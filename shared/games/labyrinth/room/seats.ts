import { type Refusal, refuse } from '../../../protocol/answers.js';
import type { PersonId } from '../../../room/people.js';
import { accept, type Context, type Decision } from '../../../room/referee.js';
import { opponentOf, SIDE_NAMES, type Side } from '../board.js';
import type { CommandNamed, LabyrinthEvent } from './schemas.js';
import { canSit, GRACE_MS, type LabyrinthState, personIn, sideOf } from './state.js';

export function decideSit(
  state: LabyrinthState,
  side: Side,
  sender: PersonId,
  host: PersonId,
): Decision<LabyrinthEvent> {
  if (state.seats[side].kind === 'person')
    return refuse('seat_taken', `${SIDE_NAMES[side]}'s seat is taken.`);
  if (state.result) return refuse('stale', 'The game is over.');
  if (sideOf(state, sender)) return refuse('forbidden', 'You already have a seat.');
  if (!canSit(state, side, sender, host))
    return refuse('forbidden', "The host has closed the computer's seat.");
  return accept({ type: 'seated', side, seat: { kind: 'person', person: sender } });
}

/** One's own seat; a seat with nobody in it, as the host; or a vanished opponent's. */
export function decideSeatComputer(
  state: LabyrinthState,
  { side, level }: CommandNamed<'seat_computer'>,
  sender: PersonId,
  context: Context,
): Decision<LabyrinthEvent> {
  if (state.result) return refuse('stale', 'The game is over.');
  const seat = state.seats[side];
  const ownSide = sideOf(state, sender);
  if (seat.kind !== 'person') {
    if (sender !== context.host)
      return refuse('forbidden', 'Only the host can give that seat to the computer.');
    return accept({ type: 'seated', side, seat: { ...seat, kind: 'computer', level } });
  }
  if (!ownSide) return refuse('forbidden', 'Only a player can give a seat to the computer.');
  const objection = ownSide === side ? null : unlessVanished(state, side, context);
  return (
    objection ?? accept({ type: 'seated', side, seat: { kind: 'computer', level, standsInFor: seat.person } })
  );
}

export function decideClaimWin(
  state: LabyrinthState,
  side: Side,
  context: Context,
): Decision<LabyrinthEvent> {
  return (
    unlessVanished(state, opponentOf(side), context) ??
    accept({ type: 'ended', winner: side, reason: 'abandoned' })
  );
}

function unlessVanished(state: LabyrinthState, side: Side, context: Context): Refusal | null {
  const person = personIn(state.seats[side]);
  const awaySince = person && context.awaySince(person);
  if (typeof awaySince !== 'number') return refuse('forbidden', 'Your opponent is here.');
  const waitMs = awaySince + GRACE_MS - context.now;
  return waitMs > 0
    ? refuse('forbidden', `Your opponent has ${Math.ceil(waitMs / 1000)} s more to come back.`)
    : null;
}
