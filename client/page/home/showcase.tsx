import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Listing } from '../../../shared/protocol/messages.js';
import { watchWords as words } from '../../../shared/words/en/home.js';
import { roomPath } from '../links.js';
import { pages } from '../room/mount.js';
import { HOME_PARTS } from '../room/view.js';
import { liveIn, RoomPreview, useFeatured, useFollowed } from '../watch/live-rooms.js';

interface ShowcaseProps {
  listings: Listing[];
}

/** A game in motion: its best listed room, or else its demonstration. */
function Board({ game, listings }: ShowcaseProps & { game: string }): VNode {
  const featured = useFeatured(
    liveIn(listings.filter((each) => (HOME_PARTS.get(each.game)?.showsAs ?? each.game) === game)),
  );
  const room = useFollowed(featured ? [featured] : [])(featured ?? '');
  const [demosShown, setDemosShown] = useState(0);
  const Demo = HOME_PARTS.get(game)?.Demo;
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return (
    <li class="preview">
      {room && <RoomPreview room={room} />}
      {!room && Demo && (
        <Demo key={demosShown} isStill={isStill} onEnd={() => setDemosShown(demosShown + 1)} />
      )}
      <a href={room ? roomPath(room.code) : 'watch'}>
        <b class={room ? 'tag live' : 'tag'}>{room ? words.live : words.demo}</b>{' '}
        <span>{pages(room?.state.game ?? game).title}</span>
      </a>
    </li>
  );
}

/** The bundled games' boards, and under them the three things that most people come for. */
export function Showcase(props: ShowcaseProps): VNode {
  const games = [...HOME_PARTS].filter(([, { Demo }]) => Demo);
  const [first, ...others] = games.map(([game, { MainButton }]) => MainButton && <MainButton key={game} />);
  return (
    <section class="showcase">
      <ul class="previews">
        {games.map(([game]) => (
          <Board key={game} {...props} game={game} />
        ))}
      </ul>
      <div class="even jobs">
        {first}
        <a class="button primary large" href="watch">
          {words.title}
        </a>
        {others}
      </div>
    </section>
  );
}
