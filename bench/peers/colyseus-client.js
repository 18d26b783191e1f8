import { Client } from 'colyseus.js';

export async function create(url) {
  const room = await new Client(url).create('labyrinth', { seat: null });
  await room.leave();
  return room.roomId;
}

export async function join({ url, room: id, seat, onMove }) {
  const room = await new Client(url).joinById(id, { seat });
  await new Promise((resolve) => room.onStateChange.once(resolve));
  room.onStateChange(onMove);
  return { push: (move) => room.send('move', move), close: () => room.leave(false) };
}
