import { expect, test } from 'vitest';
import { range } from '../../shared/lists.js';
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

test('a rolling tournament pairs, stops and plays its final by itself, through a kill', async () => {
  const server = await spawnServer();
  const hall = openHall(server.url);
  const request = { format: 'rolling', durationMs: 3000, finals: 2, breakMs: 0 };
  const room = await hall.join(await hall.create({ game: 'tournament', ...request }));
  for (const _ of range(4)) await room.send({ type: 'add_computer', level: 'random' });
  await room.send({ type: 'start' });
  await room.until(({ play }) => play.games.length > 0);
  await server.kill();
  await server.start();
  // The host settles each game as soon as it has a room, which is quicker than playing it.
  while (!room.state.play.ending) {
    const isOn = ({ room, result }) => room && !result;
    const { play } = await room.until(({ play }) => play.ending || play.games.some(isOn));
    const game = play.games.findIndex(isOn);
    if (game !== -1) await room.send({ type: 'rule', game, result: 'red' });
  }
  const { games, ending } = room.state.play;
  expect([ending, games.flatMap(({ leg }) => leg ?? [])]).toEqual(['complete', [1, 2, 3]]);
  expect(new Set(games.map((game) => game.room)).size).toBe(games.length);
});
