import type { VNode } from 'preact';
import { tableIn } from '../../../shared/seats/state.js';
import { allHaveMoved, sidesOf, type Table } from '../../../shared/table/state.js';
import { pairingWords } from '../../../shared/words/en/pairing.js';
import { me, useAsked } from '../me/asking.js';
import { changesIn, FIRST_RATING, ratingFace } from '../me/ratings.js';
import { lazy } from '../ui/lazy.js';
import { named, type TableProps } from './props.js';

const SeekAgain = lazy(async () => (await import('../pairing/seek-bar.js')).SeekAgain);

const words = pairingWords.rated;

/** Says that a game is rated, and what it did to one's rating. */
export function RatedCard(props: TableProps): VNode | null {
  const { room, side, title } = props;
  const { game, play, parent } = room.state;
  // The result as it was recorded, and not as it is shown.
  const table = tableIn(play) as Table;
  const { result, clock } = table;
  const isPlayer = side !== null;
  // The rating is written just after the end, and the room's next event says so.
  const { value: ratings } = useAsked(async () => (isPlayer ? me.ratings(game) : undefined), {
    occasion: result && room.seq,
  });

  function describe(): string | undefined {
    const absent = sidesOf(table).find((each) => each !== result?.winner && !table.movers.includes(each));
    if (result?.reason === 'no_show' && absent) return words.neverMoved(named(props, absent));
    if (result && (result.reason === 'called_off' || result.reason === 'ruling' || !allHaveMoved(table)))
      return words.uncounted;
    if (!ratings) return undefined;
    if (!result) return words.rating({ rating: ratingFace(ratings.at(-1) ?? FIRST_RATING) });
    const counted = changesIn(ratings).get(room.code);
    return counted && words.changed(counted);
  }
  const status = describe();
  if (result && !isPlayer && !status) return null;
  return (
    <section class="card rated">
      <header class="heading">
        <h2>{words.title}</h2>
        <p role="status">{status}</p>
      </header>
      {result && isPlayer && !parent && <SeekAgain game={game} title={title} clock={clock} />}
    </section>
  );
}
