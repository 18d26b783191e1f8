// The process that holds the players.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../dist/shared/random.js';
import { answerCalls, inBatches, now } from './load-process.js';
import { moveCounter, moveNumber } from './moves.js';

async function seatPlayers(client, { urls, room, name }) {
  const seen = [0, 0];
  let onSeen = () => undefined;
  const seats = [];
  for (const seat of [0, 1]) {
    const onMove = moveCounter((count) => {
      seen[seat] = count;
      onSeen();
    });
    seats.push(await client.join({ url: urls[seat % urls.length], room, name, seat, onMove }));
  }
  const table = {
    moves: 0,
    /** Makes the next move, and gives when it was sent and how long the opponent took to see it. */
    async play() {
      const number = table.moves++;
      const { game, ...move } = moveNumber(number);
      const mover = client.seatToMove?.({ game, ...move }) ?? number % 2;
      const sentAt = now();
      const seenAt = await new Promise((resolve) => {
        onSeen = () => seen[1 - mover] > number && resolve(now());
        seats[mover].push(move);
      });
      if (moveNumber(number + 1).ply === 0) await seats[0].playAgain?.(seats[1]);
      return { number, sentAt, waitMs: seenAt - sentAt };
    },
  };
  return table;
}

answerCalls((client) => {
  const tables = new Map();
  const random = seededRandom(1);
  return {
    create: ({ urls, names }) =>
      inBatches(names.length, async (index) => ({
        name: names[index],
        room: await client.create(urls[0], names[index]),
      })),
    async seat({ urls, games }) {
      await inBatches(games.length, async (index) =>
        tables.set(games[index].name, await seatPlayers(client, { urls, ...games[index] })),
      );
    },
    /** A move at a random moment in each interval, so that two tables don't fall into step. */
    async playPaced({ name, seconds, perSecond }) {
      const intervalMs = 1000 / perSecond;
      const startedAt = now();
      const played = [];
      for (let move = 0; move < seconds * perSecond; move++) {
        await sleep(Math.max(0, startedAt + (move + random() / 2) * intervalMs - now()));
        played.push(await tables.get(name).play());
      }
      return played;
    },
    /** Each player moves on seeing the other's move. */
    async playFlatOut({ names, seconds }) {
      const startedAt = now();
      let moves = 0;
      await Promise.all(
        names.map(async (name) => {
          for (; now() - startedAt < seconds * 1000; moves++) await tables.get(name).play();
        }),
      );
      return { startedAt, moves };
    },
    movesMade: () => Object.fromEntries([...tables].map(([name, { moves }]) => [name, moves])),
  };
});
