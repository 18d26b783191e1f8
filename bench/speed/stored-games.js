import { entriesOf, indexOf, stateAfter } from '../../dist/server/rooms/room-log.js';
import { openStore } from '../../dist/server/store/open-store.js';
import { receiptOf } from '../../dist/server/store/store.js';
import { moveEvents } from '../../dist/shared/games/labyrinth/room/moves.js';
import { labyrinthReferee } from '../../dist/shared/games/labyrinth/room/referee.js';
import { range } from '../../dist/shared/lists.js';
import { pick, seededRandom } from '../../dist/shared/random.js';
import { CODE_ALPHABET, CODE_LENGTH } from '../../dist/shared/room/code.js';
import { ask, openSocket } from '../support/sockets.js';
import { median } from '../support/statistics.js';
import { temporaryFolder } from '../support/stores.js';
import { memoryOf } from '../support/usage.js';
import { duelhallServer } from './contenders.js';
import { now } from './load-process.js';
import { moveNumber } from './moves.js';

const PLIES = 20;
const WRITTEN_AT_ONCE = 500;
const STARTS = 5;
const JOINS = 300;
const [RED, BLUE] = ['r'.repeat(22), 'b'.repeat(22)];

/** A game of 20 plies and a surrender. */
function finishedGame() {
  const at = Date.now();
  const { setup } = labyrinthReferee.setUp({ opponent: 'human', side: 'red' }, RED, Math.random);
  const entries = entriesOf([{ type: 'created', game: 'labyrinth', host: RED, listed: false, setup }], at);
  const add = (events) =>
    entries.push(...entriesOf(events, at, receiptOf(BLUE, `command ${entries.length}`)));
  const play = () => stateAfter(null, entries).play;
  add([{ type: 'seated', side: 'blue', seat: { kind: 'person', person: BLUE } }]);
  for (let ply = 0; ply < PLIES && !play().result; ply++) add(moveEvents(play(), moveNumber(ply)));
  if (!play().result) add([{ type: 'ended', winner: 'red', reason: 'surrender' }]);
  return {
    entries,
    names: { [RED]: 'Red', [BLUE]: 'Blue' },
    index: indexOf(stateAfter(null, entries)),
    receipt: null,
  };
}

async function fillStore(count) {
  const data = temporaryFolder().path;
  const store = await openStore({ data });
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
  return { data, codes };
}

const stores = new Map();

async function timeOf(work) {
  const startedAt = now();
  await work();
  return now() - startedAt;
}

/** Starts a server on each size of store, and joins games at random. The two take turns at every step. */
export async function storedGames(sizes) {
  const sides = [];
  for (const [size, games] of Object.entries(sizes)) {
    if (!stores.has(games)) stores.set(games, await fillStore(games));
    const { data, codes } = stores.get(games);
    sides.push({ size, codes, server: duelhallServer(['--data', data]), starts: [], joins: [] });
  }
  try {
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
    await Promise.all(sides.map(({ server }) => server.kill()));
  }
}
