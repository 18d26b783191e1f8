import { opponentOf, SIDE_NAMES } from '../board.js';
import { MAX_PLIES } from '../draws.js';
import { LANE_NOUNS } from '../lane-nouns.js';
import type { Result } from './schemas.js';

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
