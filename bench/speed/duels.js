import { randomRoster } from '../../dist/games/duel/random-roster.js';
import { writeRoster } from '../../dist/games/duel/roster-file.js';
import { seededRandom } from '../../dist/shared/random.js';
import { ask, command, openSocket } from '../support/sockets.js';
import { sum } from '../support/statistics.js';
import { cpuMsOf } from '../support/usage.js';

const TOURNAMENTS = 40;

/** The servers' time for each move or duel, as a host steps through tournaments of this size. */
export async function duels(contender, { duelers }) {
  const { servers, release } = await contender.prepare();
  const cpuMs = () => sum(servers.map(({ child }) => cpuMsOf(child.pid)));
  try {
    await Promise.all(servers.map((server) => server.start()));
    const [host, ...watchers] = await Promise.all(servers.map(({ url }) => openSocket(url)));
    const roster = writeRoster(randomRoster(duelers, seededRandom(1)));
    const { room } = await ask(host, 'room:create', { game: 'duel', roster });
    let steps = 0;
    let isFinished = false;
    host.on('room:events', ({ events }) => {
      for (const { turns = [] } of events) for (const turn of turns) steps += 1 + turn.duels.length;
      isFinished = events.at(-1).type === 'finished';
    });
    for (const socket of [host, ...watchers]) await ask(socket, 'room:join', { room });

    async function playTournaments() {
      steps = 0;
      const startMs = cpuMs();
      for (let played = 0; played < TOURNAMENTS; played++) {
        while (!isFinished) await command(host, room, { type: 'step' });
        await command(host, room, { type: 'restart' });
      }
      return (1000 * (cpuMs() - startMs)) / steps;
    }
    // The first lot warms the server up.
    await playTournaments();
    return { cpuMicrosAStep: await playTournaments() };
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    await release();
  }
}
