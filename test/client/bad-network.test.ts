import { expect, test } from 'vitest';
import { pushCommand } from '../../games/protocol.js';
import { typesOf } from '../support/events.js';
import { openHall, recordEvents } from '../support/hall.js';
import { connectPeer } from '../support/peer.js';
import { startProxy } from '../support/proxy.js';
import { EMPTY_BOARD } from '../support/samples.js';
import { startService } from '../support/service.js';

/** Red is the client library behind a proxy, and Blue is connected directly. */
async function setUp(options = {}) {
  const service = await startService();
  const proxy = await startProxy(service.url, options);
  const hall = openHall(proxy.url);
  const room = await hall.join(
    await hall.create({ game: 'labyrinth', board: EMPTY_BOARD, opponent: 'human' }),
  );
  const blue = await connectPeer(service.url);
  await blue.command(room.code, 'sit', { side: 'blue' });
  await room.until(() => room.seq === 2);
  const click = (lane: number) => room.send(pushCommand(room.state.play, { lane, tile: '+' }));
  const summary = () => service.json(`/api/rooms/${room.code}`);
  return { service, proxy, hall, room, blue, click, summary, heard: recordEvents(room) };
}

test('a lost acknowledgement leads to one move', async () => {
  const { proxy, click, summary, heard } = await setUp();
  proxy.loseAnswers();
  const sent = click(1);
  await expect.poll(summary).toMatchObject({ ply: 1 });
  proxy.cut();
  expect(await sent).toBe(3);
  expect(heard).toMatchObject([{ type: 'pushed', seq: 3 }]);
  expect(await summary()).toMatchObject({ seq: 3 });
});

test('a lost acknowledgement leads to one room', async () => {
  const { service, proxy, hall } = await setUp();
  proxy.loseAnswers();
  const created = hall.create({ game: 'labyrinth', opponent: 'human', listed: true });
  await expect.poll(() => service.sqlite.listed(9, 0)).toHaveLength(1);
  proxy.cut();
  expect(await service.sqlite.listed(9, 0)).toMatchObject([{ code: await created }]);
});

test('a deletion whose acknowledgement is lost still succeeds', async () => {
  const { proxy, room, summary } = await setUp();
  proxy.loseAnswers();
  const deleted = room.delete();
  await expect.poll(summary).toMatchObject({ ok: false });
  proxy.cut();
  await deleted;
  await expect.poll(() => room.endedBy?.code).toBe('not_found');
});

test('of several clicks while offline, only the first is played', async () => {
  const { proxy, hall, room, click, heard } = await setUp();
  proxy.goOffline();
  await expect.poll(() => [hall.status, room.isLive]).toEqual(['offline', false]);
  const clicks = Promise.allSettled([4, 5, 6].map(click));
  hall.wake();
  proxy.goOnline();
  expect(await clicks).toMatchObject([
    { value: 3 },
    { reason: { code: 'stale' } },
    { reason: { code: 'stale' } },
  ]);
  expect(heard).toMatchObject([{ lane: 4 }]);
});

test('waking replaces a connection that has gone silent, and catches up', async () => {
  const { proxy, hall, room, blue, heard } = await setUp();
  proxy.goSilent();
  await blue.command(room.code, 'surrender');
  hall.wake();
  // Sooner than the 20 s after which socket.io would notice by itself.
  await expect.poll(() => typesOf(heard), { timeout: 12_000 }).toEqual(['ended']);
  expect([hall.status, room.isLive]).toEqual(['online', true]);
});

test.each(['refuse', 'ignore', 'acceptAndClose'])(
  'behind a filter that does "%s" to websockets, it falls back to polling',
  async (filter) => {
    const { click, heard } = await setUp({ filter });
    expect(await click(1)).toBe(3);
    expect(typesOf(heard)).toEqual(['pushed']);
  },
);

test('a move that goes unanswered finds out a dead network by itself, and is played once', async () => {
  const { proxy, hall, click, heard } = await setUp();
  const statuses = [];
  hall.onStatus((status) => statuses.push(status));
  proxy.goSilent();
  const sent = click(1);
  // Sooner than the 20 s after which socket.io, or the request's own limit, would.
  await expect.poll(() => statuses, { timeout: 12_000 }).toContain('offline');
  expect(await sent).toBe(3);
  expect(typesOf(heard)).toEqual(['pushed']);
});

test('a slow answer is not taken for a dead network', async () => {
  const { service, hall, click } = await setUp();
  const statuses = [];
  hall.onStatus((status) => statuses.push(status));
  const probed = new Promise((resolve) =>
    hall.link.socket.onAnyOutgoing((name) => name === 'clock:now' && resolve()),
  );
  service.store.append = (append) => probed.then(() => service.sqlite.append(append));
  expect([await click(1), statuses]).toEqual([3, []]);
});

test('websockets that are never answered are hung up', async () => {
  const proxy = await startProxy((await startService()).url);
  proxy.hang();
  const hall = openHall(proxy.url, {
    socket: { transports: ['websocket'], timeout: 100, reconnectionDelay: 20, reconnectionDelayMax: 20 },
  });
  let tries = 0;
  hall.link.socket.io.on('error', () => tries++);
  await expect.poll(() => tries).toBeGreaterThan(4);
  await expect.poll(proxy.unanswered).toBeLessThanOrEqual(1);
});
