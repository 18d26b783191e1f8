import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import WebSocket from 'ws';

export const create = () => randomUUID().slice(0, 8);

export async function join({ url, room, onMove }) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/${room}`);
  socket.on('message', (move) => onMove(JSON.parse(move)));
  await once(socket, 'open');
  return { push: (move) => socket.send(JSON.stringify(move)), close: () => socket.terminate() };
}
