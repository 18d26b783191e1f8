import { refuse } from '../../../protocol/answers.js';
import { accept, type Decision } from '../../../room/referee.js';
import { opponentOf, type Side } from '../board.js';
import type { CommandNamed, LabyrinthEvent, Offer } from './schemas.js';
import { type LabyrinthState, mayOfferAgain, pliesToTakeBack } from './state.js';

/** Draws, takebacks and rematches: one side offers, and the other accepts or declines. */
export function decideOffer(
  state: LabyrinthState,
  { type, offer }: CommandNamed<'offer' | 'accept' | 'decline'>,
  side: Side,
): Decision<LabyrinthEvent> {
  const pending = state.offer?.offer === offer ? state.offer : null;
  if (type === 'decline')
    return pending ? accept({ type: 'declined', side, offer }) : refuse('stale', `No ${offer} is on offer.`);
  // Two offers that cross on the wire are an agreement too.
  if (pending && pending.side !== side) return accept(agreed(state, offer, pending.side));
  if (type === 'accept') return refuse('stale', `Your opponent has no ${offer} on offer.`);

  if (state.offer) return refuse('stale', `The ${state.offer.offer} on offer needs an answer first.`);
  if (offer === 'takeback' && pliesToTakeBack(state, side) > state.moves.length)
    return refuse('stale', 'You have no move to take back.');
  if (state.seats[opponentOf(side)].kind === 'computer')
    return offer === 'draw'
      ? refuse('forbidden', 'The computer plays on.')
      : accept(agreed(state, offer, side));
  if (!mayOfferAgain(state, side, offer))
    return refuse('forbidden', `You can offer a ${offer} again after the next move.`);
  return accept({ type: 'offered', side, offer });
}

function agreed(state: LabyrinthState, offer: Offer, proposer: Side): LabyrinthEvent {
  switch (offer) {
    case 'draw':
      return { type: 'ended', winner: null, reason: 'agreement' };
    case 'takeback':
      return { type: 'took_back', plies: pliesToTakeBack(state, proposer) };
    case 'rematch':
      return { type: 'rematched' };
  }
}
