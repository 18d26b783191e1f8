import { onTestFinished } from 'vitest';
import { connect, newSecret } from '../../client/index.js';

/** The client library as a new person, quick to reconnect. It is closed with the test. */
export function openHall(url: string, options = {}) {
  const socket = { reconnectionDelay: 20, reconnectionDelayMax: 100 };
  const hall = connect(url, { token: newSecret(), socket, ...options });
  onTestFinished(() => hall.close());
  return hall;
}

/** Every event that a live room tells of from now on, with its number. */
export function recordEvents(room) {
  const events = [];
  room.on('event', (event, seq) => events.push({ ...event, seq }));
  return events;
}
