import { refuseFor } from '../../../protocol/refusals.js';
import type { PersonId } from '../../../room/people.js';
import { accept, type Context, type Decision } from '../../../room/referee.js';
import { opponentOf, type Side } from '../board.js';
import { clocksAfterTakeback } from './clock.js';
import type { CommandNamed, LabyrinthEvent, Offer } from './schemas.js';
import { type LabyrinthState, mayOfferAgain, pliesToTakeBack } from './state.js';

/** Draws, takebacks and rematches: one side offers, and the other accepts or declines. */
export function decideOffer(
  state: LabyrinthState,
  { type, offer }: CommandNamed<'offer' | 'accept' | 'decline'>,
  side: Side,
  context: Context,
): Decision<LabyrinthEvent> {
  const pending = state.offer?.offer === offer ? state.offer : null;
  if (type === 'decline')
    return pending
      ? accept({ type: 'declined', side, offer })
      : refuseFor('stale', 'nothing_to_decline', { offer });
  // Two offers that cross on the wire are an agreement too.
  if (pending && pending.side !== side) return agree(state, offer, pending.side, context);
  if (type === 'accept') return refuseFor('stale', 'nothing_to_accept', { offer });

  if (state.offer) return refuseFor('stale', 'offer_pending', { offer: state.offer.offer });
  if (offer === 'takeback' && pliesToTakeBack(state, side) > state.moves.length)
    return refuseFor('stale', 'nothing_to_take_back');
  if (state.seats[opponentOf(side)].kind === 'computer')
    return offer === 'draw'
      ? refuseFor('forbidden', 'computer_plays_on')
      : agree(state, offer, side, context);
  if (!mayOfferAgain(state, side, offer)) return refuseFor('forbidden', 'offer_too_soon', { offer });
  return accept({ type: 'offered', side, offer });
}

function agree(
  state: LabyrinthState,
  offer: Offer,
  proposer: Side,
  context: Context,
): Decision<LabyrinthEvent> {
  switch (offer) {
    case 'draw':
      return accept({ type: 'ended', winner: null, reason: 'agreement' });
    case 'takeback': {
      const plies = pliesToTakeBack(state, proposer);
      const clocks = state.clock && { leftMs: clocksAfterTakeback(state, plies, context.now) };
      return accept({ type: 'took_back', plies, ...clocks });
    }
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
