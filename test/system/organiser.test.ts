import { expect, test } from 'vitest';
import { openHall } from '../support/hall.js';
import { spawnServer } from '../support/server.js';

/** Two enter, everybody leaves, and the server is killed and started again. */
async function killedAfterEntry(request) {
  const server = await spawnServer();
  const halls = [openHall(server.url), openHall(server.url)];
  const code = await halls[0].create({ game: 'tournament', ...request });
  for (const hall of halls) await (await hall.join(code)).send({ type: 'enter', name: 'Ann' });
  for (const hall of halls) hall.close();
  await server.kill();
  await server.start();
  return async () => (await server.json(`/api/rooms/${code}/state`)).state.play;
}

test('a tournament starts at its time after a kill, with nobody there', async () => {
  const startsAt = Date.now() + 4000;
  const play = await killedAfterEntry({ format: 'swiss', startsAt });
  await expect.poll(play, { timeout: 15_000 }).toMatchObject({ stage: 'round', games: [{ round: 1 }] });
  expect((await play()).nextAt).toBeGreaterThanOrEqual(startsAt);
});
