import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { range } from '../../dist/shared/lists.js';
import { pick, seededRandom } from '../../dist/shared/random.js';
import { serverProcess } from '../../scripts/server-process.js';
import { ask, command, openSocket } from '../support/sockets.js';
import { exportedRooms, NO_RATE_LIMITS, temporaryFolder } from '../support/stores.js';
import { brokenPacket, brokenPath, soundRequests, spoiled } from './requests.js';

const SOCKETS = 4;
const BROKEN_PACKET_CHANCE = 0.01;
const BROKEN_PATH_CHANCE = 0.04;

async function setUpRooms(host, guest) {
  const create = async (request) => (await ask(host, 'room:create', request)).room;
  const labyrinth = await create({ game: 'labyrinth', opponent: 'human' });
  await command(guest, labyrinth, { type: 'sit', side: 'blue' });
  return {
    labyrinth,
    duel: await create({ game: 'duel', roster: 'Ada G 1 0 0' }),
    club: await create({ game: 'club' }),
  };
}

/**
 * Sends malformed requests as the host of three rooms, to a server of its own with no rate limits, so that only
 * the checks on input stand in the way. Gives a count of each outcome, and what state the server was left in.
 */
export async function sendMalformed({ requests, seed }) {
  const folder = temporaryFolder();
  const storeFlags = ['--data', folder.path];
  const server = serverProcess({ flags: [...storeFlags, ...NO_RATE_LIMITS] });
  const logs = async () => (await exportedRooms(storeFlags)).map(({ servedMs: _, ...room }) => room);
  try {
    await server.start();
    const auth = { token: randomUUID() };
    const host = await openSocket(server.url, auth);
    const rooms = await setUpRooms(host, await openSocket(server.url));
    const sound = soundRequests(rooms);
    const before = await logs();

    async function sendOne(socket, random) {
      const chance = random();
      if (chance < BROKEN_PATH_CHANCE) {
        const response = await fetch(server.url + brokenPath(rooms.duel, random));
        await response.arrayBuffer();
        return `HTTP ${response.status}`;
      }
      if (chance < BROKEN_PATH_CHANCE + BROKEN_PACKET_CHANCE) {
        const doomed = await openSocket(server.url, auth);
        doomed.io.engine.write(brokenPacket(pick(sound, random), random));
        await once(doomed, 'disconnect');
        return 'disconnected';
      }
      const [name, payload] = spoiled(pick(sound, random), random);
      const answer = await socket.emitWithAck(name, payload);
      return answer.ok ? `accepted ${name} ${JSON.stringify(payload)}` : answer.error.code;
    }

    const outcomes = {};
    await Promise.all(
      range(SOCKETS).map(async (number) => {
        const random = seededRandom(seed * SOCKETS + number);
        const socket = await openSocket(server.url, auth);
        await ask(socket, 'room:join', { room: rooms.duel });
        for (let sent = number; sent < requests; sent += SOCKETS) {
          const outcome = await sendOne(socket, random);
          outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
        }
      }),
    );

    const roomsUnchanged = isDeepStrictEqual(await logs(), before);
    const health = (await fetch(`${server.url}/healthz`)).status;
    // Shows that it was the spoiling that got them refused. This throws if one is.
    await ask(host, 'room:join', { room: rooms.duel });
    for (const [name, payload] of sound) await ask(host, name, payload);
    return {
      outcomes,
      roomsUnchanged,
      health,
      errorsLogged: server.output.match(/"level":[56]0/g)?.length ?? 0,
    };
  } finally {
    await server.kill();
    folder.remove();
  }
}
