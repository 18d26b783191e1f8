import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

export const create = () => randomUUID().slice(0, 8);

export async function join({ url, room, seat, onMove }) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
  socket.on('moved', onMove);
  await socket.emitWithAck('join', room, seat);
  return {
    push: (move) => socket.emit('move', room, move, () => undefined),
    close: () => socket.disconnect(),
  };
}
