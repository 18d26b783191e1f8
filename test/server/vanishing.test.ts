import { expect, test } from 'vitest';
import { connectPeer } from '../support/peer.js';
import { describeWithPostgres } from '../support/postgres.js';
import { startService } from '../support/service.js';

/** Round 1 of four entrants. Red of the first game is connected through `redsService`, and has moved. */
async function startRound(service, redsService = service) {
  const host = await connectPeer(service.url);
  const request = { game: 'tournament', format: 'swiss', firstMoveMs: 3_600_000 };
  const { room: tournament } = await host.ask('room:create', request);
  const entrants = [];
  for (const name of ['Ann', 'Bob', 'Cas', 'Dee']) {
    entrants.push(await connectPeer(service.url));
    await entrants.at(-1).command(tournament, 'enter', { name });
  }
  await host.command(tournament, 'start');
  const games = async () => (await service.json(`/api/rooms/${tournament}/games.json`)).games;
  await expect.poll(games).toHaveLength(2);
  const [own, neighbour] = await games();
  const [red, blue] = [
    await connectPeer(redsService.url, entrants[own.red - 1].auth),
    entrants[own.blue - 1],
  ];
  await red.command(own.room, 'push', { ply: 0, lane: 3, tile: '|' });
  await blue.join(own.room);
  const claim = async () => (await blue.command(own.room, 'claim_win')).error?.reason ?? 'won';
  return { red, claim, places: { standings: tournament, 'another board': neighbour.room } };
}

test.each(['standings', 'another board'])('a player who is looking at %s has not vanished', async (place) => {
  const service = await startService();
  const { red, claim, places } = await startRound(service);
  await red.join(places[place]);
  await service.skip(31_000);
  expect(await claim()).toBe('opponent_here');

  await red.ask('room:leave', { room: places[place] });
  await service.skip(31_000);
  expect(await claim()).toBe('won');
});

describeWithPostgres('on two servers', (postgres) => {
  test.each(['standings', 'another board'])(
    'nor has one who is looking at %s on the other',
    async (place) => {
      const databaseUrl = await postgres.newDatabase();
      const { red, claim, places } = await startRound(
        await startService({ databaseUrl }),
        await startService({ databaseUrl }),
      );
      expect(await claim()).toBe('grace_running');
      await red.join(places[place]);
      await expect.poll(claim).toBe('opponent_here');
    },
  );
});
