import { flagFallsAt, moveDueAt } from '../../../shared/table/clock.js';
import { isTurnOf, sideOf } from '../../../shared/table/state.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import type { Call } from '../room/view.js';

export function call({ state: { play }, you }: LiveRoom<'labyrinth'>): Call | null {
  const side = sideOf(play, you);
  const hasOffer = side && play.offer && play.offer.side !== side;
  if (isTurnOf(play, you))
    return {
      words: hasOffer ? frameWords.calls.turnAndOffer : frameWords.calls.yourTurn,
      until: flagFallsAt(play) ?? moveDueAt(play),
    };
  return hasOffer ? { words: frameWords.calls.offer } : null;
}
