import { expect, test } from 'vitest';
import { outcomeOf } from '../support/events.js';
import { folderBytes } from '../support/folder-bytes.js';
import { connectPeer, newToken, seatTwo } from '../support/peer.js';
import { startService } from '../support/service.js';

test('the lobby shows only listed rooms, and follows them live', async () => {
  const service = await startService();
  const host = await connectPeer(service.url, { token: newToken(), name: 'Host' });
  const duel = await host.createDuel();
  const room = await host.createLabyrinth({ listed: true, clock: { baseMs: 300_000, incrementMs: 3000 } });
  const visitor = await connectPeer(service.url, {});
  const listing = {
    room,
    game: 'labyrinth',
    status: 'waiting',
    hostName: 'Host',
    joinable: true,
    watchers: 0,
    interest: 0,
  };
  const rooms = [
    { ...listing, detail: 'A seat is open, 5+3', facts: { hasOpenSeat: true, level: null, clock: '5+3' } },
  ];
  expect(await visitor.ask('lobby:watch', {})).toEqual({ ok: true, rooms });
  expect(await service.json('/api/rooms')).toEqual({ rooms });

  await host.command(duel, 'set_listed', { listed: true });
  await host.command(room, 'seat_computer', { side: 'blue' });
  await host.command(room, 'surrender');
  await expect.poll(() => visitor.messages('lobby:rooms').at(-1)?.rooms).toMatchObject([{ room: duel }]);
});

test('a game is of interest only while it moves, and more as it nears its end or draws a crowd', async () => {
  const service = await startService();
  const { room, push } = await seatTwo(service.url, { listed: true });
  const interest = async () => (await service.json('/api/rooms')).rooms[0].interest;
  const atFirst = await interest();
  for (let ply = 0; ply < 6; ply++) await push(ply);
  const later = await interest();
  await (await connectPeer(service.url)).join(room);
  expect([atFirst > 0, later > atFirst, await interest()]).toEqual([true, true, later + 1]);
  await service.skip(100_000);
  expect(await interest()).toBe(0);
});

test('a deserted room leaves the list', async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const attended = await host.createDuel({ listed: true });
  await host.createDuel({ listed: true });
  await host.join(attended);
  await service.skip(11 * 60_000);
  expect((await service.json('/api/rooms')).rooms).toMatchObject([{ room: attended }]);
});

test('only the host deletes a room, and then nothing of it is left', async () => {
  const service = await startService();
  const { red, blue, room, push } = await seatTwo(service.url, { listed: true });
  await blue.join(room);
  expect(outcomeOf(await blue.ask('room:delete', { room }))).toBe('forbidden');
  expect(folderBytes(service.data)).toContain('Blue player');

  const answers = await Promise.all([1, 2].map(() => red.ask('room:delete', { room })));
  expect(answers.map(outcomeOf)).toEqual(['ok', 'not_found']);
  expect(outcomeOf(await push(0))).toBe('not_found');
  expect(outcomeOf(await blue.join(room))).toBe('not_found');
  expect(outcomeOf(await blue.ask('room:react', { room, reaction: 'oops' }))).toBe('not_found');
  expect(blue.messages('room:deleted')).toEqual([{ room }]);
  expect((await service.get(`/api/rooms/${room}`)).status).toBe(404);
  expect(await service.json('/api/rooms')).toEqual({ rooms: [] });
  expect(folderBytes(service.data).includes('Blue player')).toBe(false);
});
