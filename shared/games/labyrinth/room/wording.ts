import type { RoomEvent } from '../../../room/index.js';
import { opponentOf, SIDE_NAMES } from '../board.js';
import { MAX_PLIES } from '../draws.js';
import { LANE_NOUNS } from '../lane-nouns.js';
import type { Result } from './schemas.js';
import type { LabyrinthState } from './state.js';

/** How a game ended, in one sentence for anybody. */
export function describeEnding({ winner, reason, lane }: Result): string {
  if (winner === null) {
    if (reason === 'agreement') return 'Drawn by agreement.';
    return reason === 'repetition'
      ? 'Drawn: the same position stood three times.'
      : `Drawn after ${MAX_PLIES} turns.`;
  }
  const [won, lost] = [SIDE_NAMES[winner], SIDE_NAMES[opponentOf(winner)]];
  if (reason === 'path') return `${won} wins with a path in ${LANE_NOUNS[winner]} ${lane}.`;
  return `${won} wins: ${lost} ${reason === 'surrender' ? 'surrendered' : reason === 'time' ? 'ran out of time' : 'left the game'}.`;
}

export type OfferFate = 'declined' | 'withdrawn' | 'lapsed';

/** How an event ended the offer that stood `before` it. Null if it stands, was accepted, or the game is over. */
export function fateOfOffer(
  before: LabyrinthState['offer'],
  event: RoomEvent<'labyrinth'>,
  after: LabyrinthState['offer'],
): OfferFate | null {
  if (!before || after) return null;
  if (event.type === 'declined') return event.side === before.side ? 'withdrawn' : 'declined';
  return event.type === 'pushed' || event.type === 'seated' ? 'lapsed' : null;
}
