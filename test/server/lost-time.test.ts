import { expect, test } from 'vitest';
import { StoreError } from '../../server/base/errors.js';
import { outcomeOf } from '../support/events.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { describeWithPostgres } from '../support/postgres.js';
import { spawnServer } from '../support/server.js';
import { startService } from '../support/service.js';

const away = () => Promise.reject(new StoreError('Away'));
const flagFallsAt = (stream) => {
  const { clock } = stream.state().play;
  return clock.runningSince + clock.leftMs.red;
};
const givenBack = (stream) => stream.events.reduce((sum, { ms = 0 }) => sum + ms, 0);

/** Red is to move, with the clock running. */
async function startClock(url, baseMs) {
  const game = await seatTwo(url, { clock: { baseMs } });
  await game.red.join(game.room);
  const stream = await game.blue.join(game.room, 0);
  await game.push(0);
  await stream.reach((await game.push(1)).seq);
  return { ...game, stream };
}

test.each([[['append']], [['append', 'beat', 'read']]])(
  'a move that arrived in time counts from then, though the store failed in %j',
  async (methods) => {
    const service = await startService();
    const { push, stream } = await startClock(service.url, 1000);
    for (const method of methods) service.store[method] = away;
    const answers = new Set();
    await expect
      .poll(async () => answers.add(outcomeOf(await push(2, { id: 'move' }))) && Date.now())
      .toBeGreaterThan(flagFallsAt(stream) + 300);
    expect([...answers]).toEqual(['unavailable']);

    Object.assign(service.store, service.sqlite);
    // The room's timer runs before the move is sent again.
    await expect.poll(() => givenBack(stream)).toBeGreaterThan(0);
    await stream.reach((await push(2, { id: 'move' })).seq);
    expect(stream.state().play).toMatchObject({ moves: { length: 3 }, result: null });
  },
);

test('a player whose failed move is never sent again still loses on time', async () => {
  const service = await startService();
  const { push, stream } = await startClock(service.url, 1000);
  service.store.append = away;
  await push(2);
  service.store.append = service.sqlite.append;
  await service.skip(10_000);
  await expect.poll(() => stream.state().play.result).toEqual({ winner: 'blue', reason: 'time' });
});

test("after a restart, a player's clock waits until they have had time to reconnect", async () => {
  const first = await startService();
  const { red, room } = await startClock(first.url, 1000);
  await first.close();
  const { url } = await startService({ data: first.data });
  const stream = await (await connectPeer(url)).join(room, 0);
  const restartedAt = stream.now;
  await expect.poll(() => stream.events.at(-1).at).toBeGreaterThan(restartedAt + 1000);
  const back = await connectPeer(url, red.auth);
  expect(outcomeOf(await back.command(room, 'push', { ply: 2, lane: 7, tile: '|' }))).toBe('ok');
});

describeWithPostgres("when the mover's server fails, and another goes on", (postgres) => {
  async function startAcrossServers() {
    const databaseUrl = await postgres.newDatabase();
    const failing = await spawnServer({ flags: ['--database-url', databaseUrl] });
    const other = await startService({ databaseUrl });
    const [red, blue] = [await connectPeer(failing.url), await connectPeer(other.url)];
    const room = await red.createLabyrinth({ clock: { baseMs: 1500 } });
    await blue.command(room, 'sit', { side: 'blue' });
    await red.join(room);
    const stream = await blue.join(room, 0);
    const push = (peer, ply) => peer.command(room, 'push', { ply, lane: 3, tile: '+' });
    await push(red, 0);
    await stream.reach((await push(blue, 1)).seq);
    return { failing, other, red, blue, room, stream, push };
  }

  test('a move that was sent to a frozen server is played when it wakes', async () => {
    const { failing, red, stream, push } = await startAcrossServers();
    failing.child.kill('SIGSTOP');
    const sent = push(red, 2);
    await expect.poll(() => givenBack(stream)).toBeGreaterThan(3000);
    failing.child.kill('SIGCONT');
    await stream.reach((await sent).seq);
    expect(stream.state().play).toMatchObject({ moves: { length: 3 }, result: null });
  });

  test('a move that is sent again, before the failure is known, is not out of time', async () => {
    const { failing, other, red, stream, push } = await startAcrossServers();
    await failing.kill();
    await expect.poll(() => Date.now()).toBeGreaterThan(flagFallsAt(stream) + 100);
    expect(outcomeOf(await push(await connectPeer(other.url, red.auth), 2))).toBe('ok');
  });

  test('the player has not vanished after 34 s, but loses on time if they never return', async () => {
    const { failing, other, blue, room, stream } = await startAcrossServers();
    await failing.kill();
    await expect.poll(() => givenBack(stream)).toBeGreaterThan(0);
    await other.skip(34_000);
    expect(outcomeOf(await blue.command(room, 'claim_win'))).toBe('forbidden');
    expect(stream.state().play.result).toBeNull();
    await other.skip(15_000);
    await expect.poll(() => stream.state().play.result).toEqual({ winner: 'blue', reason: 'time' });
  });
});
