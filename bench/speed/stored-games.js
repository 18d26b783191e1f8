import { setTimeout as sleep } from 'node:timers/promises';
import { labyrinth, moveEvents } from '../../dist/games/labyrinth/room/referee.js';
import { entriesOf, RoomLog, stateAfter } from '../../dist/server/log/room-log.js';
import { openStore } from '../../dist/server/store/open-store.js';
import { idempotencyKeyOf } from '../../dist/server/store/store.js';
import { range } from '../../dist/shared/lists.js';
import { pick, seededRandom } from '../../dist/shared/random.js';
import { CODE_ALPHABET, CODE_LENGTH } from '../../dist/shared/room/code.js';
import { ask, openSocket } from '../support/sockets.js';
import { median } from '../support/statistics.js';
import { cpuMsOf, memoryOf } from '../support/usage.js';
import { inBatches, now } from './load-process.js';
import { moveNumber } from './moves.js';

const PLIES = 20;
const WRITTEN_AT_ONCE = 500;
const STARTS = 5;
const JOINS = 300;
const ROOMS_A_SOCKET = 1000;
const IDLE_MS = 10_000;
const [RED, BLUE] = ['r'.repeat(22), 'b'.repeat(22)];

/** A game of 20 plies and a surrender. */
function finishedGame() {
  const at = Date.now();
  const { setup } = labyrinth.setUp({ opponent: 'human', side: 'red' }, RED, Math.random);
  const entries = entriesOf([{ type: 'created', game: 'labyrinth', host: RED, listed: false, setup }], at);
  const add = (events) =>
    entries.push(...entriesOf(events, at, idempotencyKeyOf(BLUE, `command ${entries.length}`)));
  const play = () => stateAfter(labyrinth, null, entries).play;
  add([{ type: 'seated', side: 'blue', seat: { kind: 'person', person: BLUE } }]);
  for (let ply = 0; ply < PLIES && !play().result; ply++) add(moveEvents(play(), moveNumber(ply)));
  if (!play().result) add([{ type: 'ended', winner: 'red', reason: 'surrender' }]);
  return {
    entries,
    names: { [RED]: 'Red', [BLUE]: 'Blue' },
    index: new RoomLog(labyrinth, { entries, names: {} }).indexRow(),
    receipt: null,
  };
}

const filledStores = [];

/** Filling takes a while, so a store is kept for the later repeats. */
async function storeOf(contender, count) {
  const known = filledStores.find(
    (filled) => filled.contender === contender && filled.codes.length === count,
  );
  if (known) return known;
  const store = await contender.newStore();
  const codes = await fill(await openStore(store.options), count);
  await store.settle?.();
  filledStores.push({ contender, store, codes });
  return filledStores.at(-1);
}

export const removeFilledStores = () =>
  Promise.all(filledStores.splice(0).map(({ store }) => store.remove()));

async function fill(store, count) {
  const game = finishedGame();
  const random = seededRandom(1);
  const letter = () => CODE_ALPHABET[Math.floor(random() * CODE_ALPHABET.length)];
  const codes = [];
  while (codes.length < count) {
    const batch = range(Math.min(WRITTEN_AT_ONCE, count - codes.length)).map(() =>
      range(CODE_LENGTH).map(letter).join(''),
    );
    codes.push(...(await Promise.all(batch.map((code) => store.create({ ...game, code })))).filter(Boolean));
  }
  await store.close();
  return codes;
}

async function timeOf(work) {
  const startedAt = now();
  await work();
  return now() - startedAt;
}

/**
 * Starts a server on each size of store, beside the contender's other one if it has two, and joins games at random.
 * The two sizes take turns at every step.
 */
export async function storedGames(contender, { sizes }) {
  const sides = [];
  for (const [size, games] of Object.entries(sizes)) {
    const { store, codes } = await storeOf(contender, games);
    const servers = contender.serversOn(store);
    sides.push({ size, codes, servers, server: servers[0], starts: [], joins: [] });
  }
  const allServers = sides.flatMap(({ servers }) => servers);
  try {
    await Promise.all(allServers.map((server) => server.start()));
    for (const _ of range(STARTS))
      for (const { server, starts } of sides) {
        await server.kill();
        starts.push(await timeOf(server.start));
      }
    for (const side of sides) side.socket = await openSocket(side.server.url);
    for (const _ of range(JOINS))
      for (const { socket, codes, joins } of sides)
        joins.push(await timeOf(() => ask(socket, 'room:join', { room: pick(codes, Math.random) })));
    const figures = {};
    for (const { size, server, starts, joins } of sides) {
      figures[`${size}StartMs`] = median(starts);
      figures[`${size}JoinMs`] = median(joins);
      figures[`${size}ResidentMb`] = (await memoryOf(server)).rss / 1e6;
    }
    return figures;
  } finally {
    await Promise.all(allServers.map((server) => server.kill()));
  }
}

/** One server holds this many rooms, each with a watcher, in which nothing happens. */
export async function openRooms(contender, { rooms }) {
  const { store, codes } = await storeOf(contender, rooms);
  const [server] = contender.serversOn(store);
  try {
    await server.start();
    const empty = await memoryOf(server);
    const sockets = await inBatches(Math.ceil(rooms / ROOMS_A_SOCKET), () => openSocket(server.url));
    await inBatches(rooms, (index) =>
      ask(sockets[index % sockets.length], 'room:join', { room: codes[index] }),
    );
    const full = await memoryOf(server);
    await sleep(IDLE_MS / 2);
    const read = () => [server.child.pid, store.pid].map((pid) => (pid ? cpuMsOf(pid) : 0));
    const before = read();
    await sleep(IDLE_MS);
    const [serverPercent, databasePercent] = read().map(
      (ms, index) => (100 * (ms - before[index])) / IDLE_MS,
    );
    const heapKbARoom = (full.heapUsed - empty.heapUsed) / rooms / 1000;
    return { heapKbARoom, residentMb: full.rss / 1e6, serverPercent, databasePercent };
  } finally {
    await server.kill();
  }
}
