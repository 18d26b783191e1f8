// Whether servers add up: what a move costs, the database included, as more servers each keep to their own rooms.
import { range } from '../../dist/shared/lists.js';
import { cpuMsOf } from '../support/usage.js';
import { clusterOf } from './contenders.js';
import { flatOut } from './games.js';
import { onStage } from './stage.js';

const MOVES_A_SECOND = 2.5;
const WARM_UP_SECONDS_A_SERVER = 2;

/** Seats this many games, with a watcher each, on each of these servers. Gives their names. */
async function fill({ players, crowd }, allUrls, count) {
  const names = [];
  for (const url of allUrls) {
    const urls = [url];
    const games = await players.call('create', {
      urls,
      names: range(count, names.length).map((number) => `game ${number}`),
    });
    await players.call('seat', { urls, games });
    await crowd.call('gather', { urls, games, each: 1 });
    names.push(...games.map(({ name }) => name));
  }
  await crowd.call('connect');
  return names;
}

/** Every server has the same work, however many there are: first at a steady pace, and then flat out. */
export function cluster({ servers, games, seconds }) {
  return onStage(clusterOf(servers), async (stage) => {
    const names = await fill(stage, stage.urls, games);
    await flatOut(stage, names, WARM_UP_SECONDS_A_SERVER * servers);
    const readCpu = stage.startCpuClock();
    const played = await Promise.all(
      names.map((name) => stage.players.call('playPaced', { name, seconds, perSecond: MOVES_A_SECOND })),
    );
    await stage.settle();
    const { serverMs, databaseMs } = readCpu();
    const moves = played.flat().length;
    const fastest = await flatOut(stage, names, seconds / 3);
    return {
      allMicrosAMove: (1000 * (serverMs + databaseMs)) / moves,
      databaseMicrosAMove: (1000 * databaseMs) / moves,
      flatOutMicrosAMove: fastest.cpuMicrosAMove + fastest.databaseMicrosAMove,
      flatOutDatabaseMicrosAMove: fastest.databaseMicrosAMove,
      movesASecond: fastest.movesASecond,
    };
  });
}

/** What a server with no clients pays, beside one that plays flat out. */
export function bystander({ games, seconds }) {
  return onStage(clusterOf(2), async (stage) => {
    const names = await fill(stage, stage.urls.slice(0, 1), games);
    await flatOut(stage, names, WARM_UP_SECONDS_A_SERVER * 4);
    const read = () => stage.servers.map(({ child }) => cpuMsOf(child.pid));
    const before = read();
    const figures = await flatOut(stage, names, seconds);
    const [busyMs, idleMs] = read().map((ms, index) => ms - before[index]);
    return { ...figures, idlePercent: (100 * idleMs) / busyMs };
  });
}
