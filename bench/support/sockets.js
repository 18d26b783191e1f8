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

export function insistOn(answer, name = 'A request') {
  if (!answer.ok) throw new Error(`${name} was refused: ${answer.error.message}`);
  return answer;
}

/** The answer to a request that must succeed. */
export const ask = async (socket, name, payload) => insistOn(await socket.emitWithAck(name, payload), name);

let commandsSent = 0;
const RUN = randomUUID().slice(0, 8);
export const newId = () => `${RUN}-${commandsSent++}`;

export function command(socket, room, fields) {
  return ask(socket, 'room:command', { room, id: newId(), ...fields });
}
