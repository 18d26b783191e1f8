import { labyrinth } from '../dist/games/labyrinth/room/referee.js';
import { personOf } from '../dist/server/base/identity.js';
import { playingIn, rowsOfEnding } from '../dist/server/log/record-changes.js';
import { entriesOf, RoomLog } from '../dist/server/log/room-log.js';
import { openStore } from '../dist/server/store/open-store.js';
import { range } from '../dist/shared/lists.js';
import { startPostgres } from '../scripts/local-postgres.js';
import { serverProcess } from '../scripts/server-process.js';
import { boundedCommand, numberFrom } from './support/options.js';
import { median } from './support/statistics.js';
import { NO_RATE_LIMITS, temporaryFolder } from './support/stores.js';
import { printHeader, printRow } from './support/tables.js';

const TARGET = 1.2;
const AT_ONCE = 200;
const PAGE = 30;
/** The reader plays in every tenth game, so their own record grows with the store. */
const READERS_SHARE = 10;
const TOKEN = 'the token of the reader';

const options = boundedCommand(
  "Times a page of one person's games in a store, and in one with ten times the games.",
  900,
)
  .option('--games <n>', 'in the smaller store', numberFrom(2 * PAGE * READERS_SHARE), 10_000)
  .option('--reads <n>', 'of each page', numberFrom(1), 1000)
  .option('--postgres', 'on a throwaway PostgreSQL, and not SQLite')
  .parse()
  .opts();

/** A finished game's one commit. */
function gameNumbered(number) {
  const red = personOf(number % READERS_SHARE === 0 ? TOKEN : `red ${number % 997}`);
  const blue = personOf(`blue ${number % 991}`);
  const { setup } = labyrinth.setUpMatch({}, [red, blue], Math.random);
  const created = { type: 'created', game: 'labyrinth', host: '', listed: false, setup };
  const entries = entriesOf([created, { type: 'ended', winner: 'red', reason: 'surrender' }], number + 1);
  const names = { [red]: 'Red player', [blue]: 'Blue player' };
  const log = new RoomLog(labyrinth, { entries: entries.slice(0, 1), names });
  const before = log.state;
  log.extend(entries.slice(1));
  const record = {
    ended: rowsOfEnding(labyrinth, before, log.state, log),
    joined: playingIn(labyrinth, log.state),
    left: [],
  };
  const code = personOf(`room ${number}`).replace(/[_-]/g, '').toUpperCase().slice(0, 10);
  return { code, entries, names, index: log.indexRow(), record, receipt: null };
}

async function serveGames(games) {
  const postgres = options.postgres ? await startPostgres() : null;
  const place = { data: temporaryFolder().path, databaseUrl: postgres?.url() };
  const store = await openStore(place, 'visiting');
  for (let made = 0; made < games; made += AT_ONCE)
    await Promise.all(
      range(Math.min(AT_ONCE, games - made), made).map((number) => store.create(gameNumbered(number))),
    );
  await store.close();
  const flags = postgres ? ['--database-url', place.databaseUrl] : ['--data', place.data];
  const server = serverProcess({ flags: [...flags, ...NO_RATE_LIMITS] });
  await server.start();
  return { games, server, postgres };
}

async function timePage({ server }, query) {
  const startedAt = performance.now();
  const response = await fetch(`${server.url}/api/me/games?limit=${PAGE}${query}`, {
    headers: { Authorization: `Bearer ${TOKEN}` },
  });
  const { games } = await response.json();
  if (games?.length !== PAGE) throw new Error(`A page had ${games?.length} games`);
  return performance.now() - startedAt;
}

const stores = [await serveGames(options.games), await serveGames(10 * options.games)];
const PAGES = { newest: () => '', 'half way back': ({ games }) => `&before=${Math.ceil(games / 2)}.A.1` };

printHeader('page', ...stores.map(({ games }) => `ms at ${games} games`), 'ratio');
for (const [page, queryFor] of Object.entries(PAGES)) {
  const times = stores.map(() => []);
  // In turns, so that whatever else the machine does falls on both.
  for (const _read of range(options.reads))
    for (const [size, each] of stores.entries()) times[size].push(await timePage(each, queryFor(each)));
  const [small, large] = times.map(median);
  printRow(page, small.toFixed(2), large.toFixed(2), (large / small).toFixed(2));
  if (large / small > TARGET) process.exitCode = 1;
}
for (const { server, postgres } of stores) {
  await server.kill();
  await postgres?.remove();
}
