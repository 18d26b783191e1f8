import { randomRoster } from '../../dist/shared/games/duel/random-roster.js';
import { writeRoster } from '../../dist/shared/games/duel/roster-file.js';
import { seededRandom } from '../../dist/shared/random.js';
import { ask, command, openSocket } from '../support/sockets.js';
import { cpuMsOf } from '../support/usage.js';
import { CONTENDERS } from './contenders.js';

const TOURNAMENTS = 40;

/** The server's time for each move or duel, as a host steps through tournaments of this size. */
export async function duels({ duelers }) {
  const { servers, release } = CONTENDERS.duelhall.prepare();
  const [server] = servers;
  try {
    await server.start();
    const host = await openSocket(server.url);
    const roster = writeRoster(randomRoster(duelers, seededRandom(1)));
    const { room } = await ask(host, 'room:create', { game: 'duel', roster });
    let steps = 0;
    let isFinished = false;
    host.on('room:events', ({ events }) => {
      for (const { turns = [] } of events) for (const turn of turns) steps += 1 + turn.duels.length;
      isFinished = events.at(-1).type === 'finished';
    });
    await ask(host, 'room:join', { room });

    async function playTournaments() {
      steps = 0;
      const startMs = cpuMsOf(server.child.pid);
      for (let played = 0; played < TOURNAMENTS; played++) {
        while (!isFinished) await command(host, room, { type: 'step' });
        await command(host, room, { type: 'restart' });
      }
      return (1000 * (cpuMsOf(server.child.pid) - startMs)) / steps;
    }
    // The first lot warms the server up.
    await playTournaments();
    return { cpuMicrosAStep: await playTournaments() };
  } finally {
    await server.kill();
    release();
  }
}
