// As an outside program would: the stock socket.io client, and the documented requests.
import { ask, command, insistOn, newId, openSocket } from '../support/sockets.js';

const tokenOf = (room, seat) => `the player in seat ${seat} of ${room}`;

export async function create(url, name) {
  const [red, blue] = await Promise.all(
    [0, 1].map((seat) => openSocket(url, { token: tokenOf(name, seat) })),
  );
  const { room } = await ask(red, 'room:create', { game: 'labyrinth', opponent: 'human' });
  await command(blue, room, { type: 'sit', side: 'blue' });
  for (const socket of [red, blue]) socket.disconnect();
  return room;
}

/** A rematch swaps the sides. */
export const seatToMove = ({ game, ply }) => (game + ply) % 2;

export async function join({ url, room, name, seat, onMove, previous }) {
  const socket = await openSocket(url, seat === null ? undefined : { token: tokenOf(name, seat) });
  const client = {
    seq: previous?.seq,
    push: (move) => socket.emit('room:command', { room, id: newId(), type: 'push', ...move }, insistOn),
    async playAgain(opponent) {
      await command(socket, room, { type: 'offer', offer: 'rematch' });
      await opponent.acceptRematch();
    },
    acceptRematch: () => command(socket, room, { type: 'accept', offer: 'rematch' }),
    follow: (other) => ask(socket, 'room:join', { room: other }).then(() => undefined),
    stall: () => socket.io.engine.transport.ws.pause(),
    close: () => socket.disconnect(),
  };
  function receive({ seq, events = [] }) {
    if (seq - events.length !== (client.seq ?? seq)) throw new Error(`Events are missing before ${seq}`);
    client.seq = seq;
    for (const event of events) if (event.type === 'pushed') onMove(event);
  }
  socket.on('room:events', (message) => {
    if (message.room === room) receive(message);
    else client.otherSeq = message.seq;
  });
  await new Promise((resolve, reject) =>
    socket.emit('room:join', { room, since: client.seq }, (answer) =>
      answer.ok ? resolve(receive(answer)) : reject(new Error(answer.error.message)),
    ),
  );
  return client;
}
