import { expect, test } from 'vitest';
import { LEVELS } from '../../games/protocol.js';
import { range } from '../../shared/lists.js';
import { GRACE_MS } from '../../shared/table/state.js';
import { outcomeOf } from '../support/events.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { EMPTY_BOARD } from '../support/samples.js';
import { startService } from '../support/service.js';

test('a rematch keeps the watchers, and the routes still give the earlier game', async () => {
  const service = await startService();
  const { red, blue, room, push } = await seatTwo(service.url);
  const stream = await (await connectPeer(service.url, {})).join(room);
  for (const ply of range(13)) await push(ply);
  const won = { room, game: 'labyrinth', status: 'finished', ply: 13, winner: 'red' };
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject(won);

  await red.command(room, 'offer', { offer: 'rematch' });
  await stream.reach((await blue.command(room, 'accept', { offer: 'rematch' })).seq);
  expect(stream.state().play).toMatchObject({ gameNumber: 2, score: { red: 0, blue: 1 } });
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({ status: 'playing', ply: 0, winner: null });
  expect(await service.json(`/api/rooms/${room}?game=1`)).toMatchObject(won);
  expect(await service.text(`/api/rooms/${room}/board.csv`)).toBe(EMPTY_BOARD);
  expect(await service.text(`/api/rooms/${room}/board.csv?game=1`)).toBe(
    `-,-,-,-,-,-,|\n${' , , , , , ,|\n'.repeat(6)}`,
  );
});

test('a push into a lock is a success that forfeits the turn', async () => {
  const service = await startService();
  const board = `${' , , , , , , \n'.repeat(6)} , , , , , ,X\n`;
  const { red, room, push } = await seatTwo(service.url, { board });
  expect(await push(0)).toEqual({ ok: true, seq: 3 });
  expect((await red.join(room, 2)).events).toMatchObject([{ type: 'pushed', forfeited: true }]);
  expect(await service.text(`/api/rooms/${room}/board.csv`)).toBe(board);
  expect((await push(1)).ok).toBe(true);
});

test.each(LEVELS)('%s moves first as Red in a room that nobody has joined', async (opponent) => {
  const service = await startService();
  const room = await (await connectPeer(service.url)).createLabyrinth({ opponent, side: 'blue' });
  await expect
    .poll(async () => (await service.sqlite.read(room, 1)).entries)
    .toMatchObject([{ event: { type: 'pushed', side: 'red', ply: 0 } }]);
});

test('master finds the forced win on the empty board', async () => {
  const service = await startService();
  const player = await connectPeer(service.url);
  const room = await player.createLabyrinth({ opponent: 'master', side: 'blue' });
  const stream = await player.join(room, 0);
  for (let ply = 1; ply < 13; ply += 2) {
    await stream.reach(ply + 1);
    await player.command(room, 'push', { ply, lane: 1, tile: '|' });
  }
  await expect.poll(() => stream.state().play.result).toMatchObject({ winner: 'red', reason: 'path' });
});

test('a person who takes the seat while master thinks makes the move instead', async () => {
  const service = await startService();
  const [host, guest] = [await connectPeer(service.url), await connectPeer(service.url)];
  const room = await host.createLabyrinth({ opponent: 'master', board: undefined });
  await host.command(room, 'push', { ply: 0, lane: 2, tile: '|' });
  const { seq } = await guest.command(room, 'sit', { side: 'blue' });
  // A think that began later has ended, so the one for this room has too.
  const later = await host.join(
    await host.createLabyrinth({ opponent: 'master', side: 'blue', board: undefined }),
  );
  await later.reach(2);
  expect((await host.join(room, seq)).events).toEqual([]);
});

test('the flag falls by itself', async () => {
  const service = await startService();
  const { room, push } = await seatTwo(service.url, { clock: { baseMs: 1000 } });
  for (const ply of range(2)) await push(ply);
  await expect
    .poll(() => service.json(`/api/rooms/${room}`))
    .toMatchObject({ winner: 'blue', reason: 'time' });
});

async function afterBlueVanishes() {
  const service = await startService();
  const { red, blue, room } = await seatTwo(service.url);
  await blue.join(room);
  await red.join(room);
  blue.socket.disconnect();
  await expect.poll(() => Object.keys(red.messages('room:presence').at(-1)?.away ?? {})).toHaveLength(1);
  return { service, claim: async () => outcomeOf(await red.command(room, 'claim_win')) };
}

test("a vanished opponent's game can be claimed after the grace time", async () => {
  const { service, claim } = await afterBlueVanishes();
  expect(await claim()).toBe('forbidden');
  await service.skip(GRACE_MS);
  expect(await claim()).toBe('ok');
});

test('an outage uses up none of the grace time', async () => {
  const { service, claim } = await afterBlueVanishes();
  await service.skip(2 * GRACE_MS, { outage: true });
  expect(await claim()).toBe('forbidden');
  await service.skip(GRACE_MS);
  expect(await claim()).toBe('ok');
});
