// The people who open old games. They are a process of their own, as real ones have their own devices.
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../dist/shared/lists.js';
import { ask, openSocket } from '../support/sockets.js';
import { sum } from '../support/statistics.js';

/** Between one person's page and their next. */
const READING_MS = 1000;

setPriority(constants.priority.PRIORITY_LOW);
const { url, longRooms, readers } = JSON.parse(process.argv[2]);
let isWanted = true;
void once(process, 'message').then(() => (isWanted = false));
process.on('disconnect', () => process.exit());

/** As the page does: joins the room, fetches an earlier game, and then downloads a file of it. */
async function openOldGames(reader) {
  const socket = await openSocket(url);
  let opened = 0;
  for (; isWanted; opened++) {
    const { room, games, file } = longRooms[(reader + opened) % longRooms.length];
    await ask(socket, 'room:join', { room });
    const game = 1 + ((reader * 7 + opened * 13) % (games - 1));
    for (const name of ['state', file]) {
      const response = await fetch(`${url}/api/rooms/${room}/${name}?game=${game}`);
      if (!response.ok) throw new Error(`${response.url} gave ${response.status}.`);
      await response.arrayBuffer();
    }
    await sleep(READING_MS);
  }
  socket.close();
  return opened;
}

process.send(sum(await Promise.all(range(readers).map(openOldGames))));
