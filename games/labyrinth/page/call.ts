import type { LiveRoom } from 'duelhall/client';
import { flagFallsAt, frameWords, isTurnOf, moveDueAt, sideOf } from 'duelhall/kit';
import type { Call } from 'duelhall/view';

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
