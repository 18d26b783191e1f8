import type { VNode } from 'preact';
import { homeWords } from '../../../shared/words/en/home.js';
import { meWords } from '../../../shared/words/en/me.js';
import { VisitedRoom } from '../home/room-lists.js';
import type { GamePages } from '../room/view.js';
import { visits } from '../visits.js';
import { me, useAsked } from './asking.js';
import { byUrgency, GameRow } from './game-row.js';

const MOST_IN_PLAY = 6;
const MOST_OTHERS = 4;
export const REFRESH_MS = 15_000;

/** The home page's short list: the server's record, and the rooms that only this browser knows, such as those watched. */
export function YourRooms({ pages }: { pages: GamePages }): VNode | null {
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
            <VisitedRoom key={each.room} visit={each} pages={pages} />
          ) : (
            <GameRow key={each.room} game={each} pages={pages} />
          ),
        )}
      </ul>
    </section>
  );
}
