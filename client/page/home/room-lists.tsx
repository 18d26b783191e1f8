import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Listing } from '../../../shared/protocol/messages.js';
import type { Status } from '../../../shared/room/game.js';
import { nameWords } from '../../../shared/words/en/frame.js';
import { homeWords, homeWords as words } from '../../../shared/words/en/home.js';
import { meWords } from '../../../shared/words/en/me.js';
import { fetchPatiently } from '../fetching.js';
import { roomPath } from '../links.js';
import { me, useAsked } from '../me/asking.js';
import { byUrgency, GameRow } from '../me/game-row.js';
import { pages } from '../room/mount.js';
import { HOME_PARTS } from '../room/view.js';
import { forgetVisit, type Visit, visits } from '../storage.js';
import { withSlots } from '../ui/text.js';

/** In the reader's language, if the listing's facts are a bundled game's or a table's. */
function detailOf({ game, facts, detail }: Listing): string {
  const describe =
    HOME_PARTS.get(game)?.describeListing ?? (facts && 'hasOpenSeat' in facts && words.details.table);
  return facts && describe ? describe(facts as never, pages) : detail;
}

export function ListedRooms({ listings }: { listings: Listing[] }): VNode | null {
  const rooms = listings.map((each) => ({ ...each, detail: detailOf(each) }));
  if (rooms.length === 0) return null;
  return (
    <section class="room-list">
      <h2>{words.rooms.open}</h2>
      <ul>
        {rooms.map(({ room, game, title, hostName, detail, joinable, watchers }) => (
          <li key={room}>
            <a href={((joinable && pages(game).joinPath) || roomPath)(room)}>
              <strong>{title ? <bdi>{title}</bdi> : pages(game).title}</strong>
              <span>
                {withSlots(words.rooms.listing, {
                  host: <bdi>{hostName ?? nameWords.guest}</bdi>,
                  detail,
                  watchers,
                })}
              </span>
              <b>{joinable ? words.rooms.join : words.rooms.watch}</b>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function VisitedRoom({ visit: { room, game, role, at } }: { visit: Visit }): VNode | null {
  const [status, setStatus] = useState<Status | 'gone'>();
  useEffect(() => {
    const look = async (): Promise<void> => {
      const response = await fetchPatiently(`api/rooms/${room}`);
      if (response.status === 404) forgetVisit(room);
      setStatus(response.status === 404 ? 'gone' : (await response.json()).status);
    };
    look().catch(() => undefined);
  }, [room]);
  if (status === 'gone') return null;
  return (
    <li>
      <a href={roomPath(room)}>
        <strong>{pages(game).title}</strong>
        <span>{words.rooms.visit({ room, role: words.rooms.roles[role], at })}</span>
        <b class="standing">{status && words.rooms.statuses[status]}</b>
      </a>
    </li>
  );
}

const MOST_IN_PLAY = 6;
const MOST_OTHERS = 4;
export const REFRESH_MS = 15_000;

/** The home page's short list: the server's record, and the rooms that only this browser knows, such as those watched. */
export function YourRooms(): VNode | null {
  const { value, hasFailed } = useAsked(() => Promise.all([me.playing(), me.games()]), {
    everyMs: REFRESH_MS,
  });
  if (!value && !hasFailed) return null;
  const [playing = [], { games = [] } = {}] = value ?? [];
  const listed = new Set(playing.map(({ room }) => room));
  const isNew = ({ room }: { room: string }): boolean => !listed.has(room) && Boolean(listed.add(room));
  const others = [
    ...games.filter((game) => !game.parent && isNew(game)),
    ...visits().filter((visit) => (!value || visit.role !== 'Player') && isNew(visit)),
  ].sort((a, b) => b.at - a.at);
  const rooms = [...byUrgency(playing).slice(0, MOST_IN_PLAY), ...others.slice(0, MOST_OTHERS)];
  if (rooms.length === 0) return null;
  return (
    <section class="room-list">
      <header class="heading">
        <h2>{homeWords.rooms.yours}</h2>
        <a href="me">{meWords.games.all}</a>
      </header>
      <ul>
        {rooms.map((each) =>
          'role' in each ? (
            <VisitedRoom key={each.room} visit={each} />
          ) : (
            <GameRow key={each.room} game={each} />
          ),
        )}
      </ul>
    </section>
  );
}
