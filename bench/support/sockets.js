import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

/** A stock socket.io client, once it is connected. */
export async function openSocket(url, auth = { token: randomUUID() }, options = {}) {
  const socket = io(url, {
    auth,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
  return socket;
}

/** The answer to a request that must succeed. */
export async function ask(socket, name, payload) {
  const answer = await socket.emitWithAck(name, payload);
  if (!answer.ok) throw new Error(`${name} was refused: ${answer.error.message}`);
  return answer;
}

let commandsSent = 0;
const RUN = randomUUID().slice(0, 8);

export function command(socket, room, fields) {
  return ask(socket, 'room:command', { room, id: `${RUN}-${commandsSent++}`, ...fields });
}
