import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Listing } from '../../../shared/protocol/messages.js';
import type { Status } from '../../../shared/room/game.js';
import { counted } from '../../../shared/words/format.js';
import { hall } from '../connection.js';
import { roomPath } from '../links.js';
import type { GamePages } from '../room/view.js';
import { forgetVisit, type Visit, visits } from '../visits.js';

const STATUS_WORDS: Record<Status, string> = { waiting: 'Waiting', playing: 'In play', finished: 'Finished' };

export function ListedRooms({ pages }: { pages: GamePages }): VNode | null {
  const [rooms, setRooms] = useState<Listing[]>([]);
  useEffect(() => hall.watchLobby(setRooms), []);
  if (rooms.length === 0) return null;
  return (
    <section class="room-list">
      <h2>Open rooms</h2>
      <ul>
        {rooms.map(({ room, game, hostName, detail, joinable, watchers }) => (
          <li key={room}>
            <a href={((joinable && pages(game).joinPath) || roomPath)(room)}>
              <strong>{pages(game).title}</strong>
              <span>
                <bdi>{hostName ?? 'A guest'}</bdi> · {detail} · {counted(watchers, 'watcher')}
              </span>
              <b>{joinable ? 'Join' : 'Watch'}</b>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function VisitedRoom({
  visit: { room, game, role, at },
  pages,
}: {
  visit: Visit;
  pages: GamePages;
}): VNode | null {
  const [status, setStatus] = useState<Status | 'gone'>();
  useEffect(() => {
    const look = async (): Promise<void> => {
      const response = await fetch(`api/rooms/${room}`);
      if (response.status === 404) forgetVisit(room);
      setStatus(response.status === 404 ? 'gone' : (await response.json()).status);
    };
    // Offline, the link is still worth showing.
    look().catch(() => undefined);
  }, [room]);
  if (status === 'gone') return null;
  return (
    <li>
      <a href={roomPath(room)}>
        <strong>{pages(game).title}</strong>
        <span>
          {room} · {role} ·{' '}
          {new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
        <b>{status && STATUS_WORDS[status]}</b>
      </a>
    </li>
  );
}

export function VisitedRooms({ pages }: { pages: GamePages }): VNode | null {
  const [rooms] = useState(visits);
  if (rooms.length === 0) return null;
  return (
    <section class="room-list">
      <h2>Your rooms</h2>
      <ul>
        {rooms.map((visit) => (
          <VisitedRoom key={visit.room} visit={visit} pages={pages} />
        ))}
      </ul>
    </section>
  );
}
