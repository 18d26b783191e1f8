// What long rooms cost the game next door: node bench/long-histories.js --help
import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { range } from '../dist/shared/lists.js';
import { startPostgres } from '../scripts/local-postgres.js';
import { DUELHALL, serverProcess } from '../scripts/server-process.js';
import { playLongRooms } from './long-histories/rooms.js';
import { boundedCommand, numberFrom } from './support/options.js';
import { ask, command, openSocket } from './support/sockets.js';
import { quantile } from './support/statistics.js';
import { exportedRooms, NO_RATE_LIMITS, temporaryFolder } from './support/stores.js';
import { printHeader, printRow } from './support/tables.js';

const options = boundedCommand('Times moves beside people who open old games, an import and a deletion.', 400)
  .option('--readers <n>', 'people opening old games', numberFrom(1, 200), 40)
  .option('--copies <n>', 'copies of the three long rooms in the imported backup', numberFrom(1, 10), 3)
  .option('--postgres', 'use a throwaway PostgreSQL')
  .option('--script <file>', "another build's command, to compare with", DUELHALL)
  .parse()
  .opts();

const MOVE_EVERY_MS = 20;
const duelhall = (...args) => promisify(execFile)(process.execPath, [options.script, ...args]);

const folder = temporaryFolder().path;
const postgres = options.postgres && (await startPostgres());
const storeFlags = postgres ? ['--database-url', postgres.url()] : ['--data', join(folder, 'data')];
const server = serverProcess({ script: options.script, flags: [...storeFlags, ...NO_RATE_LIMITS] });
await server.start();
const longRooms = await playLongRooms(server.url);

const backup = join(folder, 'rooms.jsonl');
const stored = await exportedRooms(storeFlags);
const copies = range(options.copies).flatMap((copy) =>
  stored.map((room) => ({ ...room, code: room.code + copy })),
);
const lines = [{ format: 'duelhall-backup', version: 1 }, ...copies, { rooms: copies.length }];
writeFileSync(backup, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
const doomed = copies.map(({ code }) => code);
for (const list of [stored, copies, lines]) list.length = 0;

// So that the long rooms are out of memory.
await server.kill();
await server.start();
const players = [await openSocket(server.url), await openSocket(server.url)];

/** Two people who move in turn until `work` is done. Gives each wait, from a move to the opponent's hearing of it. */
async function movingDuring(work) {
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  const waits = [];
  while (!isDone) {
    const { room } = await ask(players[0], 'room:create', { game: 'labyrinth', opponent: 'human' });
    await command(players[1], room, { type: 'sit', side: 'blue' });
    for (const player of players) await ask(player, 'room:join', { room });
    for (let ply = 0, isOver = false; !isOver && !isDone; ply++) {
      const heard = new Promise((resolve) => players[1 - (ply % 2)].once('room:events', resolve));
      const sentAt = performance.now();
      const move = { type: 'push', ply, lane: 1 + ((ply * 3) % 7), tile: ply % 2 ? '|' : '-' };
      const sent = command(players[ply % 2], room, move);
      isOver = (await heard).events.some(({ type }) => type === 'ended');
      waits.push(performance.now() - sentAt);
      await Promise.all([sent, sleep(MOVE_EVERY_MS)]);
    }
  }
  await done;
  return waits;
}

const megabytes = (field) =>
  Number(
    new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1],
  ) / 1000;

async function report(title, work) {
  const waits = await movingDuring(work);
  const figures = [0.5, 0.99, 1].map((share) => quantile(waits, share).toFixed(1));
  printRow(title, waits.length, ...figures, Math.round(megabytes('VmHWM') - restingMb));
}

await movingDuring(sleep(2000));
const restingMb = megabytes('VmRSS');
printHeader('next door', 'moves', 'median ms', 'p99 ms', 'longest ms', 'peak MB over rest');
await report('nothing', sleep(5000));
const readers = fork(new URL('long-histories/readers.js', import.meta.url), [
  JSON.stringify({ url: server.url, longRooms, readers: options.readers }),
]);
const reading = once(readers, 'message');
const importing = duelhall('import', backup, ...storeFlags).finally(() => readers.send('stop'));
const size = Math.round(statSync(backup).size / 1e6);
await report(`${options.readers} readers and a ${size} MB import`, Promise.all([importing, reading]));
await report('an export', duelhall('export', join(folder, 'export.jsonl'), ...storeFlags));
await report(
  'deleting the imported rooms',
  doomed.reduce(
    (earlier, code) => earlier.then(() => duelhall('delete', code, ...storeFlags)),
    Promise.resolve(),
  ),
);
console.log(`\n${(await reading)[0]} old games were opened.`);
await server.kill();
if (postgres) await postgres.remove();
process.exit(0);
