// The work that every contender does. Each function is one run, and gives its figures by name.
import { range } from '../../dist/shared/lists.js';
import { median, quantile } from '../support/statistics.js';
import { onStage } from './stage.js';

const MOVES_A_SECOND = 5;
const WARM_UP_SECONDS = 2;
const CLASS_SIZE = 30;

const waitsOf = (played) => played.map(({ waitMs }) => waitMs);

async function flatOut({ players, settle, startCpuClock }, names, seconds) {
  const readCpu = startCpuClock();
  const { startedAt, moves } = await players.call('playFlatOut', { names, seconds });
  const reachedAllAt = await settle();
  const { ms, serverMs, loadMs } = readCpu();
  return {
    movesASecond: (1000 * moves) / (reachedAllAt - startedAt),
    cpuMicrosAMove: (1000 * serverMs) / moves,
    serverCores: serverMs / ms,
    loadCores: loadMs / ms,
  };
}

/** One game before a crowd: at a human pace with a quiet room beside it, then alone, then flat out. */
export function oneGame(contender, { watchers, playersFirst, seconds }) {
  return onStage(contender, async (stage) => {
    const { urls, players, crowd, settle } = stage;
    const paced = (name, seconds) => players.call('playPaced', { name, seconds, perSecond: MOVES_A_SECOND });
    const [main, quiet] = await players.call('create', { urls, names: ['main', 'quiet'] });
    await players.call('seat', { urls, games: playersFirst ? [quiet, main] : [quiet] });
    await players.call('playFlatOut', { names: ['quiet'], seconds: WARM_UP_SECONDS });

    const empty = await stage.memory();
    await crowd.call('gather', { urls, games: [main], each: watchers });
    await crowd.call('connect');
    const full = await stage.memory();
    if (!playersFirst) await players.call('seat', { urls, games: [main] });
    await paced('main', WARM_UP_SECONDS);
    await settle();

    const [beside, inQuiet] = await Promise.all([paced('main', seconds), paced('quiet', seconds)]);
    await settle();
    const readCpu = stage.startCpuClock();
    const alone = await paced('main', seconds);
    await settle();
    const { serverMs } = readCpu();

    const played = [...beside, ...alone];
    const waits = {
      opponentP50: median(waitsOf(played)),
      opponentP99: quantile(waitsOf(played), 0.99),
      quietP99: quantile(waitsOf(inQuiet), 0.99),
    };
    if (watchers === 0) return { ...waits, cpuMsAMove: serverMs / alone.length };
    const reachedAllAt = await crowd.call(
      'reachedAllAt',
      played.map(({ number }) => number),
    );
    return {
      ...waits,
      lastWatcherP99: quantile(
        played.map(({ sentAt }, index) => reachedAllAt[index] - sentAt),
        0.99,
      ),
      cpuMicrosADelivery: (1000 * serverMs) / (alone.length * (watchers + 2)),
      heapKbAWatcher: (full.heap - empty.heap) / watchers / 1000,
      residentKbAWatcher: (full.resident - empty.resident) / watchers / 1000,
      ...(await flatOut(stage, ['main'], seconds / 4)),
    };
  });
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
      seconds: seconds / 2,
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
    return flatOut(stage, names, seconds / 4);
  });
}

/** The watchers miss a second of play and the servers are killed. Both times they meet newly started servers. */
export function restart(contender, { watchers }) {
  return onStage(contender, async ({ urls, servers, players, crowd, settle }) => {
    const [main] = await players.call('create', { urls, names: ['main'] });
    const play = () => players.call('playPaced', { name: 'main', seconds: 1, perSecond: MOVES_A_SECOND });
    await players.call('seat', { urls, games: [main] });
    await crowd.call('gather', { urls, games: [main], each: watchers });
    const connectMs = await crowd.call('connect');
    await play();
    await settle();
    await crowd.call('leave');
    await play();
    await Promise.all(servers.map((server) => server.kill()));
    await Promise.all(servers.map((server) => server.start()));
    const resumeMs = await crowd.call('connect');
    await settle();
    return { connectMs, resumeMs };
  });
}
