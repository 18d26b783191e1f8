import { setTimeout as sleep } from 'node:timers/promises';
import { connect, newSecret } from '../dist/client/index.js';
import { pushCommand } from '../dist/games/labyrinth/room/fold.js';
import { flagFallsAt } from '../dist/shared/table/clock.js';
import { faultyProxy } from '../scripts/faulty-proxy.js';
import { startPostgres } from '../scripts/local-postgres.js';
import { serverProcess } from '../scripts/server-process.js';
import { boundedCommand, numberFrom } from './support/options.js';
import { median } from './support/statistics.js';
import { printHeader, printRow, rounded } from './support/tables.js';

const TICK_MS = 300;

const options = boundedCommand(
  'Kills the one of two servers that is running some games, and times what the other does.',
  300,
)
  .option('--kills <n>', 'how many times', numberFrom(1), 20)
  .parse()
  .opts();

const postgres = await startPostgres();
const [doomed, survivor] = [0, 1].map(() => serverProcess({ flags: ['--database-url', postgres.url()] }));
const balancer = await faultyProxy(() => (doomed.isRunning() ? doomed : survivor).url);

/** Everybody is on the server that dies, so the other has to find the rooms for itself. */
async function failOver() {
  await doomed.start();
  const [host, guest] = [0, 1].map(() => connect(balancer.url, { token: newSecret() }));
  const open = async (request) => host.join(await host.create(request));
  const duel = await open({ game: 'duel', roster: 'Ada G 1 0 0', tickMs: TICK_MS });
  const timed = await open({ game: 'labyrinth', opponent: 'human', clock: { baseMs: 1000 } });
  const computers = await open({ game: 'labyrinth', opponent: 'master' });
  const guestsTimed = await guest.join(timed.code);
  const push = (room) => room.send(pushCommand(room.state.play, { lane: 2, tile: '+' }));

  await guestsTimed.send({ type: 'sit', side: 'blue' });
  await push(timed);
  await guestsTimed.until(({ play }) => play.moves.length === 1);
  await push(guestsTimed);
  await duel.send({ type: 'start' });
  await sleep(TICK_MS * (1 + Math.random()));
  await push(computers);

  const killedAt = Date.now();
  await doomed.kill();
  await duel.until(() => !duel.isLive);
  const { rounds, nextRoundAt } = duel.state.play;
  const flagAt = flagFallsAt(timed.state.play);
  const lateness = (room, condition, dueAt) => room.until(condition).then(() => Date.now() - dueAt);
  const waits = await Promise.all([
    lateness(duel, () => duel.isLive, killedAt),
    lateness(duel, ({ play }) => play.rounds.length > rounds.length, nextRoundAt),
    lateness(timed, ({ play }) => play.result !== null, flagAt),
    lateness(computers, ({ play }) => play.moves.length === 2, killedAt),
  ]);
  for (const hall of [host, guest]) hall.close();
  return waits;
}

try {
  await survivor.start();
  const runs = [];
  while (runs.length < options.kills) runs.push(await failOver());
  printHeader(`over ${options.kills} kills`, 'median ms', 'worst ms');
  [
    'from the kill until a client has resumed',
    'lateness of the next duel round',
    'lateness of a falling flag',
    "from the kill until `master`'s move",
  ].forEach((title, column) => {
    const waits = runs.map((run) => run[column]);
    printRow(title, rounded(median(waits)), rounded(Math.max(...waits)));
  });
} finally {
  balancer.close();
  await Promise.all([doomed.kill(), survivor.kill()]);
  await postgres.remove();
}
