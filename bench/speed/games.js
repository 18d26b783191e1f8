// The work that every contender does. Each function is one run, and gives its figures by name.
import { range } from '../../dist/shared/lists.js';
import { median, quantile } from '../support/statistics.js';
import { noteWrites } from '../support/usage.js';
import { onStage } from './stage.js';

const MOVES_A_SECOND = 5;
const WARM_UP_SECONDS = 2;
const WARM_UP_MOVES = 10;
const CLASS_SIZE = 30;

export const waitsOf = (played) => played.map(({ waitMs }) => waitMs);

/** By when a server had written to this many sockets, counted from a time. */
export function writtenToAllAt(writes, since, count) {
  const sockets = new Set();
  const last = writes.find(({ socket, at }) => at >= since && sockets.add(socket).size === count);
  if (!last) throw new Error(`Only ${sockets.size} of ${count} sockets were written to.`);
  return last.at;
}

export async function flatOut({ players, settle, startCpuClock }, names, seconds) {
  const readCpu = startCpuClock();
  const { startedAt, moves } = await players.call('playFlatOut', { names, seconds });
  const reachedAllAt = await settle();
  const { ms, serverMs, databaseMs, loadMs } = readCpu();
  return {
    movesASecond: (1000 * moves) / (reachedAllAt - startedAt),
    cpuMicrosAMove: (1000 * serverMs) / moves,
    databaseMicrosAMove: (1000 * databaseMs) / moves,
    serverCores: serverMs / ms,
    loadCores: loadMs / ms,
  };
}

/** Gathers a crowd at one game, and plays it at a human pace: with a quiet room beside it, and then alone. */
export async function playBeforeCrowd(stage, { watchers, playersFirst, seconds, perSecond }) {
  const { urls, servers, players, crowd, settle } = stage;
  const paced = (name, seconds) => players.call('playPaced', { name, seconds, perSecond });
  const [main, quiet] = await players.call('create', { urls, names: ['main', 'quiet'] });
  await players.call('seat', { urls, games: playersFirst ? [quiet, main] : [quiet] });
  await players.call('playFlatOut', { names: ['quiet'], seconds: WARM_UP_SECONDS });

  const empty = await stage.memory();
  await crowd.call('gather', { urls, games: [main], each: watchers });
  const connectMs = await crowd.call('connect');
  const full = await stage.memory();
  if (!playersFirst) await players.call('seat', { urls, games: [main] });
  await paced('main', WARM_UP_MOVES / perSecond);
  await settle();

  const readWrites = await noteWrites(servers);
  const [beside, inQuiet] = await Promise.all([paced('main', seconds), paced('quiet', seconds)]);
  await settle();
  const readCpu = stage.startCpuClock();
  const alone = await paced('main', seconds);
  await settle();
  const { serverMs } = readCpu();
  const writes = await readWrites();

  const played = [...beside, ...alone];
  const reachedAllAt = await crowd.call(
    'reachedAllAt',
    played.map(({ number }) => number),
  );
  const p99Until = (timeOf) =>
    quantile(
      played.map(({ sentAt }, index) => timeOf(sentAt, index) - sentAt),
      0.99,
    );
  return {
    opponentP50: median(waitsOf(played)),
    opponentP99: quantile(waitsOf(played), 0.99),
    quietP99: quantile(waitsOf(inQuiet), 0.99),
    lastWriteP99: p99Until((sentAt) => writtenToAllAt(writes, sentAt, watchers + 2)),
    lastWatcherP99: p99Until((_sentAt, index) => reachedAllAt[index]),
    cpuMicrosADelivery: (1000 * serverMs) / (alone.length * (watchers + 2)),
    heapKbAWatcher: (full.heap - empty.heap) / watchers / 1000,
    residentMb: full.resident / 1e6,
    connectMs,
  };
}

export function oneGame(contender, settings) {
  return onStage(contender, async (stage) => ({
    ...(await playBeforeCrowd(stage, { ...settings, perSecond: MOVES_A_SECOND })),
    ...(await flatOut(stage, ['main'], settings.seconds / 4)),
  }));
}

/** One game before a class, at a human pace. */
export function smallCrowd(contender, { playersFirst, seconds }) {
  return onStage(contender, async ({ urls, players, crowd, settle }) => {
    const games = await players.call('create', { urls, names: ['main'] });
    if (playersFirst) await players.call('seat', { urls, games });
    await crowd.call('gather', { urls, games, each: CLASS_SIZE });
    await crowd.call('connect');
    if (!playersFirst) await players.call('seat', { urls, games });
    await players.call('playFlatOut', { names: ['main'], seconds: WARM_UP_SECONDS });
    await settle();
    const played = await players.call('playPaced', {
      name: 'main',
      seconds,
      perSecond: MOVES_A_SECOND,
    });
    return { opponentP50: median(waitsOf(played)) };
  });
}

export function manyGames(contender, { games: count, seconds }) {
  return onStage(contender, async (stage) => {
    const { urls, players, crowd } = stage;
    const names = range(count).map((number) => `game ${number}`);
    const games = await players.call('create', { urls, names });
    await players.call('seat', { urls, games });
    await crowd.call('gather', { urls, games, each: 1 });
    await crowd.call('connect');
    await flatOut(stage, names, WARM_UP_SECONDS);
    return flatOut(stage, names, seconds / 3);
  });
}
