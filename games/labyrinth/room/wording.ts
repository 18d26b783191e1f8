import type { RoomEvent } from 'duelhall/game';
import { explainResult } from 'duelhall/kit';
import { MAX_PLIES } from '../rules.js';
import { labyrinthWords } from '../words/en/labyrinth.js';
import type { LabyrinthState } from './fold.js';
import type { Result } from './schemas.js';

/** How a game ended, in one sentence for anybody. */
export function describeEnding(result: Result): string {
  return (
    explainResult(result, labyrinthWords.sides) ||
    labyrinthWords.status.ending({ ...result, maxPlies: MAX_PLIES })
  );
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
