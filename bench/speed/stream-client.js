// Players on sockets, and watchers on the plain HTTP stream.
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { join as joinBySocket } from './duelhall-client.js';

export { create, seatToMove } from './duelhall-client.js';

export async function join(person) {
  if (person.seat !== null) return joinBySocket(person);
  const response = await new Promise((resolve, reject) =>
    get(`${person.url}/api/rooms/${person.room}/events`, { agent: false }, resolve).on('error', reject),
  );
  createInterface(response).on('line', (line) => {
    const event = line.startsWith('data: ') && JSON.parse(line.slice(6));
    if (event.type === 'pushed') person.onMove(event);
  });
  return { close: () => response.destroy() };
}
