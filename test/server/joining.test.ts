import { expect, test } from 'vitest';
import { range } from '../../shared/lists.js';
import { CODE_ALPHABET } from '../../shared/room/code.js';
import { outcomeOf, typesOf } from '../support/events.js';
import { connectPeer, newToken, seatTwo } from '../support/peer.js';
import { startService } from '../support/service.js';

test.each(['websocket', 'polling'])('a watcher with no token follows a game over %s', async (transport) => {
  const service = await startService();
  const { room, push } = await seatTwo(service.url);
  const watcher = await connectPeer(service.url, {}, transport);
  const stream = await watcher.join(room);
  expect(stream.answer).toMatchObject({ ok: true, room, seq: 2, you: null, sealed: {} });
  expect(Object.values(stream.names).sort()).toEqual(['Blue player', 'Red player']);

  for (const ply of range(13)) expect((await push(ply)).ok).toBe(true);
  await stream.reach(16);
  expect(typesOf(stream.events)).toEqual([...Array(13).fill('pushed'), 'ended']);
  expect(stream.state().play.result).toEqual({ winner: 'red', reason: 'path', lane: 7 });
  expect(stream.state()).toEqual((await watcher.join(room)).snapshot);
});

test('without a token, nothing can be created, commanded or deleted', async () => {
  const service = await startService();
  const room = await (await connectPeer(service.url)).createLabyrinth();
  const watcher = await connectPeer(service.url, {});
  const answers = [
    await watcher.ask('room:create', { game: 'labyrinth', opponent: 'random' }),
    await watcher.command(room, 'sit', { side: 'blue' }),
    await watcher.ask('room:delete', { room }),
  ];
  expect(answers.map(outcomeOf)).toEqual(['forbidden', 'forbidden', 'forbidden']);
});

test('a bad handshake is refused with its cause', async () => {
  const service = await startService();
  for (const auth of [{ token: 'x'.repeat(15) }, { token: 'x'.repeat(129) }, { token: 7 }, { name: {} }])
    await expect(connectPeer(service.url, auth)).rejects.toMatchObject({
      message: expect.stringContaining(`auth.${Object.keys(auth)[0]}`),
      data: { code: 'bad_request' },
    });
  for (const length of [16, 128]) await connectPeer(service.url, { token: 'x'.repeat(length) });
});

test('since gives the events after it, and a snapshot when it is past the end', async () => {
  const service = await startService();
  const { red, room, push } = await seatTwo(service.url);
  await push(0);
  const whole = await red.join(room, 0);
  expect(typesOf(whole.events)).toEqual(['created', 'seated', 'pushed']);
  expect(whole.answer).not.toHaveProperty('snapshot');
  expect((await red.join(room, 2)).answer).toMatchObject({ seq: 3, events: [{ type: 'pushed', ply: 0 }] });
  expect((await red.join(room, 3)).answer).toMatchObject({ seq: 3, events: [] });
  expect((await red.join(room, 4)).answer).toMatchObject({ seq: 3, reset: true, snapshot: whole.state() });
  expect((await red.join(room)).answer).not.toHaveProperty('reset');
});

test('since reaches back exactly 1,000 events', async () => {
  const first = await startService();
  const room = await (await connectPeer(first.url)).createDuel();
  const entries = range(2100, 2).map((seq) => ({
    event: { type: 'speed_set', tickMs: seq, at: Date.now() },
  }));
  const index = { status: 'waiting', listed: false, played: true, deadline: null, updatedAt: 0 };
  await first.sqlite.append({ code: room, after: 1, entries, names: {}, index });

  const watcher = await connectPeer(first.url);
  const { events } = await watcher.join(room, 1101);
  expect(events.map(({ tickMs }) => tickMs)).toEqual(range(1000, 1102));
  expect((await watcher.join(room, 1100)).answer).toMatchObject({ seq: 2101, reset: true });
});

test('one socket follows several rooms, joins one again without repeats, and leaves one', async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const [kept, left] = [await host.createDuel(), await host.createDuel()];
  const watcher = await connectPeer(service.url);
  await watcher.join(kept);
  const streams = [await watcher.join(kept), await watcher.join(left)];
  for (const room of [kept, left]) await host.command(room, 'start');
  for (const stream of streams) await stream.reach(2);

  expect(await watcher.ask('room:leave', { room: left })).toEqual({ ok: true });
  for (const room of [left, kept]) await host.command(room, 'pause');
  await streams[0].reach(3);
  expect(streams.map(({ events }) => typesOf(events))).toEqual([['started', 'paused'], ['started']]);
});

test('watchers who join and rejoin during a game get each event once and in order', async () => {
  const service = await startService();
  const { room, push } = await seatTwo(service.url);
  const watchers = await Promise.all(range(13).map(() => connectPeer(service.url, {})));
  const streams = [];
  for (const ply of range(13)) {
    const joins = [watchers[ply].join(room), ply > 0 && watchers[0].join(room)];
    const [, stream, again] = await Promise.all([push(ply), ...joins]);
    streams[ply] = stream;
    if (again) streams[0] = again;
  }
  const { state } = await service.json(`/api/rooms/${room}/state`);
  for (const stream of streams) {
    await stream.reach(16);
    expect(stream.state()).toEqual(state);
  }
});

test('a code works in either case and with spaces around it', async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const room = await host.createDuel();
  const typed = `  ${room.toLowerCase()} `;
  expect(room).toMatch(new RegExp(`^[${CODE_ALPHABET}]{6}$`));
  expect(CODE_ALPHABET).not.toMatch(/[01OILS58]/);
  expect((await host.join(typed)).room).toBe(room);
  expect((await host.command(typed, 'start')).ok).toBe(true);
  expect((await service.json(`/api/rooms/${encodeURIComponent(typed)}`)).room).toBe(room);
  for (const missing of ['AAAAAA', '', '\0', '../x']) {
    expect(outcomeOf(await host.join(missing))).toBe('not_found');
    expect(outcomeOf(await host.command(missing, 'start'))).toBe('not_found');
  }
});

test('two tabs are one player, and closing one changes nothing', async () => {
  const service = await startService();
  const { red, blue, room } = await seatTwo(service.url);
  const secondTab = await connectPeer(service.url, red.auth);
  const { you } = await red.join(room);
  expect((await secondTab.join(room)).you).toBe(you);
  await blue.join(room);
  const watcher = await connectPeer(service.url, { token: newToken() });
  expect((await watcher.join(room)).presence).toEqual({ watchers: 1, away: {} });

  red.socket.disconnect();
  watcher.socket.disconnect();
  await expect.poll(() => blue.messages('room:presence').at(-1)).toEqual({ room, watchers: 0, away: {} });
  expect((await secondTab.command(room, 'push', { ply: 0, lane: 1, tile: '+' })).ok).toBe(true);
  secondTab.socket.disconnect();
  await expect.poll(() => blue.messages('room:presence').at(-1).away).toEqual({ [you]: expect.any(Number) });
});

test('a display is not counted as a watcher, coming or going', async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const room = await host.createDuel();
  const [display, watcher] = [
    await connectPeer(service.url, { display: true }),
    await connectPeer(service.url, {}),
  ];
  expect((await display.join(room)).presence.watchers).toBe(0);
  expect((await watcher.join(room)).presence.watchers).toBe(1);
  await display.ask('room:leave', { room });
  expect((await host.join(room)).presence.watchers).toBe(1);
});
