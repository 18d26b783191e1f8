import { expect, test } from 'vitest';
import { outcomeOf, typesOf } from '../support/events.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { startService } from '../support/service.js';

test('the same id gets the first success again, on any socket, and changes nothing', async () => {
  const service = await startService();
  const { red, room, push } = await seatTwo(service.url);
  const first = await push(0, { id: 'once' });
  expect(first).toEqual({ ok: true, seq: 3 });
  expect(await push(1, { id: 'once' })).toEqual({ ok: true, seq: 4 });

  const otherSocket = await connectPeer(service.url, red.auth, 'polling');
  expect(await otherSocket.command(room, 'surrender', { id: 'once' })).toEqual(first);
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({ seq: 4, ply: 2, status: 'playing' });
  expect(await red.command(await red.createDuel(), 'start', { id: 'once' })).toEqual({ ok: true, seq: 2 });
});

test('an id sent twice at once makes one change', async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const room = await host.createDuel();
  const answers = await Promise.all([1, 2].map(() => host.command(room, 'step', { id: 'twice' })));
  expect(answers).toEqual(Array(2).fill({ ok: true, seq: 3 }));
});

test('a refusal is not remembered', async () => {
  const service = await startService();
  const { push } = await seatTwo(service.url);
  expect(outcomeOf(await push(1, { id: 'early' }))).toBe('stale');
  await push(0);
  expect(await push(1, { id: 'early' })).toEqual({ ok: true, seq: 4 });
});

test('odd ids stay apart, and are remembered across a restart', async () => {
  const ids = [
    'a',
    'a\0',
    'a\0b',
    '\ud800',
    '\ud801',
    '\ufffd',
    '__proto__',
    "'",
    '1',
    '1.0',
    'x'.repeat(64),
  ];
  const first = await startService();
  const host = await connectPeer(first.url);
  const room = await host.createDuel();
  const sendAll = async (peer) => ({
    seqs: await Promise.all(ids.map((id) => peer.command(room, 'set_speed', { id, tickMs: 50 }))),
    rooms: await Promise.all(ids.map((id) => peer.createDuel({ id }))),
  });
  const before = await sendAll(host);
  expect(before.seqs).toEqual(ids.map((_, index) => ({ ok: true, seq: index + 2 })));
  expect(new Set(before.rooms).size).toBe(ids.length);

  await first.close();
  const second = await startService({ data: first.data });
  expect(await sendAll(await connectPeer(second.url, host.auth))).toEqual(before);
});

test("a create's id belongs to its sender, and without one each create is a new room", async () => {
  const service = await startService();
  const [one, other] = [await connectPeer(service.url), await connectPeer(service.url)];
  const [room, again] = await Promise.all([one.createDuel({ id: 'a' }), one.createDuel({ id: 'a' })]);
  expect(again).toBe(room);
  const others = [await other.createDuel({ id: 'a' }), await one.createDuel(), await one.createDuel()];
  expect(new Set([room, ...others]).size).toBe(4);
});

test('a bad create is refused with its cause', async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  for (const [request, cause] of [
    [{ game: 'chess' }, /game/],
    [{ game: 'duel', roster: 'Harry Q 10 0 5' }, /line 1/i],
    [{ game: 'duel', roster: 'Harry G 10 0 5', tickMs: 19 }, /tickMs/],
    [{ game: 'labyrinth' }, /opponent/],
    [{ game: 'labyrinth', opponent: 'human', board: 'X,X' }, /7/],
    [{ game: 'labyrinth', opponent: 'human', id: 'x'.repeat(65) }, /id/],
  ])
    expect((await host.ask('room:create', request)).error).toMatchObject({
      code: 'bad_request',
      message: expect.stringMatching(cause),
    });
});

test('a double click against the computer is one move, and its reply comes after the seq', async () => {
  const service = await startService();
  const player = await connectPeer(service.url);
  const room = await player.createLabyrinth({ opponent: 'random' });
  const stream = await player.join(room);
  const click = () => player.command(room, 'push', { ply: 0, lane: 3, tile: '+' });
  const [first, second] = await Promise.all([click(), click()]);
  await stream.reach(3);
  expect([first, outcomeOf(second), outcomeOf(await click())]).toEqual([
    { ok: true, seq: 2 },
    'stale',
    'stale',
  ]);
  expect(stream.events.map(({ side }) => side)).toEqual(['red', 'blue']);
});

test('of two who take the last seat at once, one sits', async () => {
  const service = await startService();
  const room = await (await connectPeer(service.url)).createLabyrinth();
  const rivals = [await connectPeer(service.url), await connectPeer(service.url)];
  const answers = await Promise.all(rivals.map((rival) => rival.command(room, 'sit', { side: 'blue' })));
  expect(answers.map(outcomeOf).sort()).toEqual(['ok', 'seat_taken']);
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({ seq: 2, status: 'playing' });
});

test("a watcher's commands are refused, even with the host gone, who is host again on returning", async () => {
  const service = await startService();
  const { red: host, room: labyrinth } = await seatTwo(service.url);
  const duel = await host.createDuel();
  host.socket.disconnect();
  const watcher = await connectPeer(service.url);
  const streams = [await watcher.join(duel), await watcher.join(labyrinth)];
  const fields = { ply: 0, lane: 1, tile: '+', side: 'red', offer: 'draw', closed: true, listed: true };
  const attempts = [
    [duel, ['start', 'pause', 'step', 'set_speed', 'set_roster', 'restart', 'set_listed', 'rename']],
    [labyrinth, ['push', 'surrender', 'offer', 'accept', 'decline', 'claim_win', 'seat_computer']],
    [labyrinth, ['close_computer_seat', 'set_listed', 'issue_pass', 'redeem_pass']],
  ];
  const more = { ...fields, tickMs: 50, roster: 'A G 1 0 0', name: 'Mine', secret: 'x'.repeat(20) };
  for (const [room, types] of attempts)
    for (const type of types)
      expect([type, outcomeOf(await watcher.command(room, type, more))]).toEqual([type, 'forbidden']);

  const back = await connectPeer(service.url, host.auth);
  expect(await back.command(duel, 'start')).toEqual({ ok: true, seq: 2 });
  await streams[0].reach(2);
  expect(streams.map(({ events }) => typesOf(events))).toEqual([['started'], []]);
});
