import { range } from '../dist/shared/lists.js';
import { serverProcess } from '../scripts/server-process.js';
import { boundedCommand, numberFrom } from './support/options.js';
import { ask, command, openSocket } from './support/sockets.js';
import { NO_RATE_LIMITS, temporaryFolder } from './support/stores.js';
import { printHeader, printRow } from './support/tables.js';
import { memoryOf, PROBED } from './support/usage.js';
import { waitFor } from './support/waiting.js';

const AT_ONCE = 10;

const options = boundedCommand("Makes rooms and leaves them, in waves, and reads the server's memory.", 600)
  .option('--rooms <n>', 'rooms in each wave', numberFrom(AT_ONCE, 20_000), 3000)
  .option('--waves <n>', 'each takes over a minute', numberFrom(1), 3)
  .parse()
  .opts();

const server = serverProcess({
  flags: ['--data', temporaryFolder().path, ...NO_RATE_LIMITS, '--metrics', 'open'],
  env: PROBED,
});
await server.start();
const roomsInMemory = async () => Number(/^duelhall_rooms (\d+)/m.exec(await server.text('/metrics'))[1]);

/** A new person each time, who makes one move and goes. */
async function makeAndLeave() {
  const socket = await openSocket(server.url);
  const { room } = await ask(socket, 'room:create', { game: 'labyrinth', opponent: 'random' });
  await ask(socket, 'room:join', { room });
  await command(socket, room, { type: 'push', ply: 0, lane: 2, tile: '|' });
  socket.disconnect();
}

async function report(when) {
  const { heapUsed, rss } = await memoryOf(server);
  printRow(when, await roomsInMemory(), (heapUsed / 1e6).toFixed(1), (rss / 1e6).toFixed(0));
}

printHeader('when', 'rooms in memory', 'heap MB', 'resident MB');
await report('at the start');
for (const wave of range(options.waves, 1)) {
  for (let made = 0; made < options.rooms; made += AT_ONCE)
    await Promise.all(range(AT_ONCE).map(makeAndLeave));
  await report(`after wave ${wave}`);
  await waitFor('the rooms to leave memory', async () => (await roomsInMemory()) === 0, 120_000, 1000);
  await report('a minute later');
}
await server.kill();
