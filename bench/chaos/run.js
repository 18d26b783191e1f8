import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { openStore } from '../../dist/server/store/open-store.js';
import { OWING } from '../../dist/server/store/store.js';
import { range } from '../../dist/shared/lists.js';
import { pick, seededRandom } from '../../dist/shared/random.js';
import { faultyProxy } from '../../scripts/faulty-proxy.js';
import { serverProcess } from '../../scripts/server-process.js';
import { sum } from '../support/statistics.js';
import { exportedRooms, temporaryFolder } from '../support/stores.js';
import { childrenOf } from '../support/usage.js';
import { comesTrue, waitFor } from '../support/waiting.js';
import { checkRecords } from './checker.js';
import { playTable, TABLES } from './tables.js';
import { startWitness } from './witness.js';

const SERVER = fileURLToPath(new URL('server.js', import.meta.url));
const SERVERS_ON_POSTGRES = 2;
const WORKERS = 2;

/** One server on SQLite, perhaps with workers, or two that reach PostgreSQL over a network that can fail. */
async function prepareServers({ postgres, careless, workers }) {
  const folder = temporaryFolder();
  const resultsFile = join(folder.path, 'results.jsonl');
  const databaseNetwork = postgres && (await faultyProxy(postgres.url));
  const store = postgres
    ? { databaseUrl: Object.assign(new URL(postgres.url()), { port: databaseNetwork.port }).href }
    : { data: join(folder.path, 'data') };
  const storeFlags = postgres ? ['--database-url', store.databaseUrl] : ['--data', store.data];
  const flags = [
    ...storeFlags,
    '--results',
    resultsFile,
    ...(careless ? ['--careless'] : []),
    ...(workers ? ['--workers', `${WORKERS}`] : []),
  ];
  return {
    servers: range(postgres ? SERVERS_ON_POSTGRES : 1).map(() => serverProcess({ script: SERVER, flags })),
    store,
    storeFlags,
    databaseNetwork,
    results: () =>
      existsSync(resultsFile)
        ? readFileSync(resultsFile, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line))
        : [],
    release() {
      databaseNetwork?.close();
      folder.remove();
    },
  };
}

/** Stops the servers at a moment when no room owes anything. Gives a problem if none comes. */
async function stopWhenSettled(servers, storeOptions) {
  const store = await openStore(storeOptions, 'existing');
  const owesNothing = async () => (await store.due(OWING)).length === 0;
  // A flag that falls meanwhile is a new result to tell.
  const isSettled = await comesTrue(async () => {
    if (!(await owesNothing())) return false;
    // Not SIGTERM, which would let a server finish writing what it had already told.
    await Promise.all(servers.map((server) => server.kill()));
    if (await owesNothing()) return true;
    await servers[0].start();
    return false;
  });
  await Promise.all([store.close(), ...servers.map((server) => server.kill())]);
  return isSettled ? [] : [{ kind: 'missing', detail: 'an effect stayed owed after the faults had stopped' }];
}

/** Each fault lasts a moment, and then mends what it broke. */
function faultsOf({ servers, databaseNetwork, postgres, workers, witnesses, random }) {
  const upTo = (ms) => sleep(random() * ms);
  const cutAfterLosingAnswers = async (network) => {
    network.loseAnswers();
    await upTo(150);
    network.cut();
  };
  const cuts = () =>
    Promise.all(witnesses.filter(() => random() < 0.5).map(({ network }) => cutAfterLosingAnswers(network)));
  async function kills() {
    const server = pick(servers, random);
    await server.kill();
    await upTo(300);
    await server.start();
  }
  async function freezes() {
    const { child } = pick(servers, random);
    child.kill('SIGSTOP');
    await upTo(3000);
    child.kill('SIGCONT');
  }
  async function databaseCrashes() {
    await postgres.crash();
    await upTo(2500);
    await postgres.start();
  }
  const databaseCuts = () => cutAfterLosingAnswers(databaseNetwork);
  async function workerKills() {
    const { pid } = servers[0].child;
    const killed = pick(childrenOf(pid), random);
    const readyBefore = servers[0].output.split('is serving').length;
    process.kill(killed, 'SIGKILL');
    // With no worker serving, the command would end.
    await waitFor(
      'the new worker to serve',
      () => servers[0].output.split('is serving').length > readyBefore,
    );
  }
  return {
    kills,
    cuts,
    freezes,
    ...(workers && { workerKills }),
    ...(postgres && { databaseCrashes, databaseCuts }),
  };
}

/** Every fault once, so that a short run has them all, and then by lot. */
function* faultOrder(names, random) {
  yield* names.toReversed();
  for (;;)
    yield pick(
      [
        ...names,
        'cuts',
        'cuts',
        ...names.flatMap((name) => (/kills/i.test(name) ? Array(6).fill(name) : [])),
      ],
      random,
    );
}

/**
 * Plays both games through `kills` killed servers and other faults, and checks all that the clients were told.
 * `postgres` is a running one of `startPostgres`, which will be crashed. The seed fixes the order of the faults,
 * but not what they hit, which is a matter of timing.
 */
export async function runChaos({ kills, seed, postgres, careless = false, workers = false }) {
  const random = seededRandom(seed);
  const playRandom = seededRandom(seed + 1);
  const { servers, store, storeFlags, databaseNetwork, results, release } = await prepareServers({
    postgres,
    careless,
    workers,
  });
  const witnesses = [];
  const failures = [];
  let isOver = false;
  try {
    await Promise.all(servers.map((server) => server.start()));
    const playing = [];
    // A careless server loses results, so its tournament may never end, and isn't waited for.
    const patience = careless ? 0 : undefined;
    for (const [number, table] of TABLES.entries()) {
      const people = await Promise.all(
        range(table.players + 1).map((seat) =>
          startWitness(`Table ${number} seat ${seat}`, () => pick(servers, playRandom).url),
        ),
      );
      witnesses.push(...people);
      playing.push(
        playTable(table, people, playRandom, () => isOver, patience).catch((error) => failures.push(error)),
      );
    }
    const records = witnesses.map(({ record }) => record);
    const commandsSent = () => sum(records.map(({ commands }) => commands.length));

    const faults = faultsOf({ servers, databaseNetwork, postgres, workers, witnesses, random });
    const counts = Object.fromEntries(Object.keys(faults).map((name) => [name, 0]));
    for (const name of faultOrder(Object.keys(faults), random)) {
      // A fault proves little unless it strikes in the middle of play.
      const enough = commandsSent() + 10 + random() * 50;
      await waitFor('play to go on', () => commandsSent() >= enough || failures.length > 0);
      if (failures.length > 0) throw failures[0];
      if (counts.kills >= kills) break;
      await faults[name]();
      counts[name]++;
    }

    isOver = true;
    await Promise.all(playing);
    if (failures.length > 0) throw failures[0];
    const behind = await leftBehind(witnesses, servers[0]);
    for (const witness of witnesses) witness.close();
    const owed = await stopWhenSettled(servers, store);
    const rooms = await exportedRooms(storeFlags);
    const output = servers.map((server) => server.output).join('');
    const problems = [...behind, ...owed, ...checkRecords(records, rooms, results())];
    return { faults: counts, records, rooms, results: results(), output, problems };
  } finally {
    isOver = true;
    for (const witness of witnesses) witness.close();
    await Promise.all(servers.map((server) => server.kill()));
    release();
  }
}

/** Once the faults stop, everybody must catch up without help. */
async function leftBehind(witnesses, server) {
  const problems = [];
  for (const { room, record } of witnesses) {
    const { seq } = await server.json(`/api/rooms/${room.code}`);
    if (!(await comesTrue(() => room.seq >= seq, 15_000)))
      problems.push({
        kind: 'missing',
        detail: `${record.name}: stayed at ${room.seq} of ${seq} in ${room.code}`,
      });
  }
  return problems;
}
