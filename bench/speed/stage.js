import { sum } from '../support/statistics.js';
import { cpuMsOf, memoryOf } from '../support/usage.js';
import { now, startLoadProcess } from './load-process.js';

// Each process that is started listens for this one's end.
process.setMaxListeners(30);

/** Real watchers have their own devices, and take no time from the server or the players. */
const IN_SPARE_TIME = { execPath: 'chrt', execArgv: ['--idle', '0', process.execPath] };

/** Starts a contender's servers, a process of players and one of watchers, runs `work`, and stops them all. */
export async function onStage(contender, work) {
  const { servers, release, databasePid } = await contender.prepare();
  const players = startLoadProcess('players.js', contender.client);
  const crowd = startLoadProcess('crowd.js', contender.client, IN_SPARE_TIME);
  const cpu = () => ({
    at: now(),
    server: sum(servers.map(({ child }) => cpuMsOf(child.pid))),
    database: databasePid ? cpuMsOf(databasePid) : 0,
    load: cpuMsOf(players.pid) + cpuMsOf(crowd.pid),
  });
  try {
    await Promise.all(servers.map((server) => server.start()));
    return await work({
      servers,
      urls: servers.map(({ url }) => url),
      players,
      crowd,
      /** Waits until every watcher has had every move, and gives when that was. */
      settle: async () => crowd.call('catchUp', await players.call('movesMade')),
      /** Gives a function that says how much time has passed since, and how much the processes have used. */
      startCpuClock() {
        const start = cpu();
        return () => {
          const end = cpu();
          return {
            ms: end.at - start.at,
            serverMs: end.server - start.server,
            databaseMs: end.database - start.database,
            loadMs: end.load - start.load,
          };
        };
      },
      async memory() {
        const readings = await Promise.all(servers.map(memoryOf));
        return {
          heap: sum(readings.map(({ heapUsed, external }) => heapUsed + external)),
          resident: sum(readings.map(({ rss }) => rss)),
        };
      },
    });
  } finally {
    await Promise.all([players.stop(), crowd.stop()]);
    await Promise.all(servers.map((server) => server.kill()));
    await release?.();
  }
}
