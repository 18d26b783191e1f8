import type { VNode } from 'preact';
import { sideToMove } from '../../../games/labyrinth/rules.js';
import { sideOf } from '../../../shared/table/state.js';
import { pairingWords } from '../../../shared/words/en/pairing.js';
import type { LiveRoom } from '../../live-room.js';
import { me, useAsked } from '../me/asking.js';
import { changesIn, FIRST_RATING, ratingFace } from '../me/ratings.js';
import { lazy } from '../ui/lazy.js';

const SeekAgain = lazy(async () => (await import('./seek-bar.js')).SeekAgain);

const words = pairingWords.rated;

/** Says that a game is rated, and what it did to one's rating. */
export function RatedCard({ room }: { room: LiveRoom<'labyrinth'> }): VNode {
  const { play, parent } = room.state;
  const { result, clock } = play;
  const isPlayer = sideOf(play, room.you) !== null;
  // The rating is written just after the end, and the room's next event says so.
  const { value: ratings } = useAsked(async () => (isPlayer ? me.ratings('labyrinth') : undefined), {
    occasion: result && room.seq,
  });

  function describe(): string | undefined {
    if (result?.reason === 'no_show') return words.neverMoved({ side: sideToMove(play.moves.length) });
    if (result && (result.reason === 'called_off' || result.reason === 'ruling' || play.moves.length < 2))
      return words.uncounted;
    if (!ratings) return undefined;
    if (!result) return words.rating({ rating: ratingFace(ratings.at(-1) ?? FIRST_RATING) });
    const counted = changesIn(ratings).get(room.code);
    return counted && words.changed(counted);
  }
  return (
    <section class="card rated">
      <header class="heading">
        <h2>{words.title}</h2>
        <p role="status">{describe()}</p>
      </header>
      {result && isPlayer && !parent && clock && <SeekAgain {...clock} />}
    </section>
  );
}
