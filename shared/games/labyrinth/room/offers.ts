import { refuse } from '../../../protocol/answers.js';
import type { PersonId } from '../../../room/people.js';
import { accept, type Context, type Decision, type Delay } from '../../../room/referee.js';
import { opponentOf, type Side } from '../board.js';
import type { CommandNamed, LabyrinthEvent, Offer } from './schemas.js';
import { type LabyrinthState, mayOfferAgain, pliesToTakeBack } from './state.js';
import { takebackEvents } from './takebacks.js';

/** Draws, takebacks and rematches: one side offers, and the other accepts or declines. */
export function decideOffer(
  state: LabyrinthState,
  { type, offer }: CommandNamed<'offer' | 'accept' | 'decline'>,
  side: Side,
  context: Context,
): Decision<LabyrinthEvent | Delay> {
  const pending = state.offer?.offer === offer ? state.offer : null;
  if (type === 'decline')
    return pending ? accept({ type: 'declined', side, offer }) : refuse('stale', `No ${offer} is on offer.`);
  // Two offers that cross on the wire are an agreement too.
  if (pending && pending.side !== side) return agree(state, offer, pending.side, context);
  if (type === 'accept') return refuse('stale', `Your opponent has no ${offer} on offer.`);

  if (state.offer) return refuse('stale', `The ${state.offer.offer} on offer needs an answer first.`);
  if (offer === 'takeback' && pliesToTakeBack(state, side) > state.moves.length)
    return refuse('stale', 'You have no move to take back.');
  if (state.seats[opponentOf(side)].kind === 'computer')
    return offer === 'draw'
      ? refuse('forbidden', 'The computer plays on.')
      : agree(state, offer, side, context);
  if (!mayOfferAgain(state, side, offer))
    return refuse('forbidden', `You can offer a ${offer} again after the next move.`);
  return accept({ type: 'offered', side, offer });
}

function agree(
  state: LabyrinthState,
  offer: Offer,
  proposer: Side,
  context: Context,
): Decision<LabyrinthEvent | Delay> {
  switch (offer) {
    case 'draw':
      return accept({ type: 'ended', winner: null, reason: 'agreement' });
    case 'takeback':
      return accept(...takebackEvents(state, pliesToTakeBack(state, proposer), context));
    case 'rematch':
      return accept({ type: 'rematched' });
  }
}

/** One whose seat the computer played to the end takes it back by asking for a rematch. */
export function decideRematchFromLentSeat(
  state: LabyrinthState,
  side: Side,
  person: PersonId,
): Decision<LabyrinthEvent> {
  const isAgreed = state.seats[opponentOf(side)].kind === 'computer';
  return accept<LabyrinthEvent>(
    { type: 'seated', side, seat: { kind: 'person', person } },
    isAgreed ? { type: 'rematched' } : { type: 'offered', side, offer: 'rematch' },
  );
}
