// One server before a crowd of thousands. At one move a second, the one process that holds the watchers keeps up.
import { randomRoster } from '../../dist/games/duel/random-roster.js';
import { writeRoster } from '../../dist/games/duel/roster-file.js';
import { range } from '../../dist/shared/lists.js';
import { seededRandom } from '../../dist/shared/random.js';
import { ask, command, openSocket } from '../support/sockets.js';
import { median, quantile } from '../support/statistics.js';
import { noteWrites } from '../support/usage.js';
import { playBeforeCrowd, waitsOf, writtenToAllAt } from './games.js';
import { now } from './load-process.js';
import { onStage } from './stage.js';

const DUELERS = 500;
const ROUNDS = 3;
/** Long enough for a watcher that has stopped reading to miss a ping, and be dropped. */
const STALL_SECONDS = 22;

const play = ({ players }, name, seconds, perSecond = 1) =>
  players.call('playPaced', { name, seconds, perSecond });

/** The first rounds, which are the largest. Each waits until all have the last, so that the system buffers little. */
async function streamDuel(stage, watchers) {
  const { urls, servers, crowd } = stage;
  const host = await openSocket(urls[0]);
  const { room } = await ask(host, 'room:create', {
    game: 'duel',
    roster: writeRoster(randomRoster(DUELERS, seededRandom(1))),
  });
  const sizes = [];
  host.on('room:events', (message) => sizes.push(JSON.stringify(message).length));
  await ask(host, 'room:join', { room });
  await crowd.call('follow', room);
  const readWrites = await noteWrites(servers);
  const rounds = [];
  for (const _ of range(ROUNDS)) {
    const [sentAt, readCpu] = [now(), stage.startCpuClock()];
    const { seq } = await command(host, room, { type: 'step' });
    const waits = waitsOf(await play(stage, 'quiet', 1, 10));
    await crowd.call('reach', seq);
    rounds.push({ sentAt, waits, ...readCpu() });
  }
  const writes = await readWrites();
  host.disconnect();
  return {
    duelKbARound: median(sizes) / 1000,
    duelLastWriteMs: median(
      rounds.map(({ sentAt }) => writtenToAllAt(writes, sentAt, watchers + 3) - sentAt),
    ),
    duelCpuMicrosADelivery: median(rounds.map(({ serverMs }) => (1000 * serverMs) / watchers)),
    duelQuietWorstMs: Math.max(...rounds.flatMap(({ waits }) => waits)),
  };
}

async function stallSome(stage, watchers) {
  await stage.crowd.call('stall', 100);
  const readCpu = stage.startCpuClock();
  const played = await play(stage, 'main', STALL_SECONDS);
  await stage.settle();
  return {
    stalledOpponentP99: quantile(waitsOf(played), 0.99),
    stalledCpuMicrosADelivery: (1000 * readCpu().serverMs) / (played.length * (watchers + 2)),
  };
}

/** Everybody misses two moves, and the stalled many more. Each is checked to get them all from the new server, once. */
async function restart(stage) {
  const { servers, crowd, settle } = stage;
  await crowd.call('leave');
  await play(stage, 'main', 2);
  await Promise.all(servers.map((server) => server.kill()));
  await Promise.all(servers.map((server) => server.start()));
  const resumeMs = await crowd.call('connect');
  await settle();
  return { resumeMs };
}

export function hall(contender, { watchers, seconds }) {
  return onStage(contender, async (stage) => ({
    ...(await playBeforeCrowd(stage, { watchers, playersFirst: true, seconds, perSecond: 1 })),
    ...(await streamDuel(stage, watchers)),
    ...(await stallSome(stage, watchers)),
    ...(await restart(stage)),
  }));
}
