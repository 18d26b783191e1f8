import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { watchWords as words } from '../../../shared/words/en/home.js';
import { isOffered, roomPath } from '../links.js';
import { JoinSign } from '../room/invite.js';
import { pages } from '../room/mount.js';
import { useScreenOn } from '../room/use-game-on.js';
import { HOME_PARTS } from '../room/view.js';
import { TopBar } from '../ui/top-bar.js';
import { liveIn, RoomPreview, useFeatured, useFollowed, useListings } from './live-rooms.js';

const MOST_OTHERS = 6;

/** A small board keeps its place for as long as its game is on. */
function useOthers(live: string[]): string[] {
  const shown = useRef<string[]>([]);
  shown.current = [...new Set([...shown.current.filter((code) => live.includes(code)), ...live])].slice(
    0,
    MOST_OTHERS,
  );
  return shown.current;
}

/** The best listed game, one after another. With none, the games' demonstrations take turns. */
export function Channel(): VNode {
  const listings = useListings();
  const live = liveIn(listings);
  const featured = useFeatured(live);
  const others = useOthers(live.filter((code) => code !== featured));
  const roomAt = useFollowed(featured ? [featured, ...others] : others);
  const [demosShown, setDemosShown] = useState(0);
  useScreenOn(true);

  const room = featured ? roomAt(featured) : listings && null;
  const demos = [...HOME_PARTS].filter(([, { Demo }]) => Demo);
  const [demoGame = '', { Demo } = {}] = (room === null && demos[demosShown % demos.length]) || [];
  return (
    <>
      <TopBar title={words.title} />
      <main class="room channel">
        {room && <RoomPreview room={room} />}
        {Demo && <Demo key={demosShown} onEnd={() => setDemosShown(demosShown + 1)} />}
        <div class="panel">
          {room && (
            <section class="card on-air">
              <h2>
                <b class="tag live">{words.live}</b>{' '}
                <a href={roomPath(room.code)}>{pages(room.state.game).title}</a>
              </h2>
              <JoinSign code={room.code} />
            </section>
          )}
          {Demo && (
            <section class="card on-air">
              <h2>
                <b class="tag">{words.demo}</b> {pages(demoGame).title}
              </h2>
              {live.length === 0 && <p>{isOffered('lobby') ? words.nothingLive : words.nothingListed}</p>}
              <a class="button primary" href="./">
                {words.playYourself}
              </a>
            </section>
          )}
          {others.length > 0 && (
            <section class="card">
              <h2>{words.others}</h2>
              <ul class="previews">
                {others.map(roomAt).map(
                  (other) =>
                    other && (
                      <li key={other.code} class="preview">
                        <RoomPreview room={other} />
                        <a href={roomPath(other.code)}>
                          {pages(other.state.game).title} <span class="unseen">{other.code}</span>
                        </a>
                      </li>
                    ),
                )}
              </ul>
            </section>
          )}
        </div>
      </main>
    </>
  );
}
