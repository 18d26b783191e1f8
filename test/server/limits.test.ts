import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../server/base/settings.js';
import { range } from '../../shared/lists.js';
import { outcomeOf } from '../support/events.js';
import { openHall } from '../support/hall.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { projectPath } from '../support/samples.js';
import { startService } from '../support/service.js';

const DAY_MS = 24 * 60 * 60_000;
const outcomesOf = async (count, ask) => (await Promise.all(range(count).map(ask))).map(outcomeOf);

test('the manual states every limit with its default', () => {
  const manual = readFileSync(projectPath('docs/operations.md'), 'utf8');
  for (const [name, [value]] of Object.entries(LIMITS)) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    expect(manual).toContain(
      `| \`--${flag}\` | ${Number.isFinite(value) ? value.toLocaleString('en-US') : 'unlimited'} |`,
    );
  }
});

test('by default one address makes 100 rooms, and one person sends 50 commands, all at once', async () => {
  const peer = await connectPeer((await startService()).url);
  const [room] = await Promise.all(range(100).map(() => peer.createDuel()));
  expect(await outcomesOf(50, () => peer.command(room, 'set_speed', { tickMs: 100 }))).toEqual(
    Array(50).fill('ok'),
  );
});

test('one who sends too much, too large or too fast is refused, and nobody else is', async () => {
  const limits = {
    maxMessageBytes: 1000,
    maxCommandsPerSecond: 0.001,
    maxRoomsPerMinute: 2,
    maxRoomsPerSocket: 1,
  };
  const { url } = await startService({ limits });
  const [greedy, other] = [await connectPeer(url), await connectPeer(url)];
  const tooLarge = await greedy.ask('room:create', { game: 'duel', roster: 'x'.repeat(1000) });
  expect(tooLarge.error).toEqual({
    code: 'bad_request',
    message: 'That request is too large. The limit is 1,000 bytes.',
    reason: 'too_large',
    params: { bytes: 1000 },
  });
  expect(
    outcomeOf(await greedy.ask('room:create', { game: 'duel', roster: 'a bad roster costs nothing' })),
  ).toBe('bad_request');
  const [own, others] = [await greedy.createDuel(), await other.createDuel()];
  expect(outcomeOf(await greedy.ask('room:create', { game: 'club' }))).toBe('rate_limited');

  expect(await outcomesOf(2, () => greedy.command(own, 'step'))).toEqual(['ok', 'rate_limited']);
  expect(outcomeOf(await other.command(others, 'step'))).toBe('ok');
  const joins = [await greedy.join(own), await greedy.join(own), await greedy.join(others)];
  expect(joins.map(outcomeOf)).toEqual(['ok', 'ok', 'forbidden']);
});

test("a deleted room no longer counts among a socket's rooms", async () => {
  const peer = await connectPeer((await startService({ limits: { maxRoomsPerSocket: 1 } })).url);
  const [first, second] = [await peer.createDuel(), await peer.createDuel()];
  await peer.join(first);
  await peer.ask('room:delete', { room: first });
  expect(outcomeOf(await peer.join(second))).toBe('ok');
});

test('a socket has a limit of its own, and a full server makes no more rooms', async () => {
  const { url } = await startService({ limits: { maxRequestsPerSecond: 0.001, maxRoomsInMemory: 1 } });
  const peers = await Promise.all(range(3).map(() => connectPeer(url)));
  await peers[1].join(await peers[0].createDuel());
  expect(outcomeOf(await peers[0].ask('clock:now', {}))).toBe('rate_limited');
  expect(outcomeOf(await peers[2].ask('room:create', { game: 'club' }))).toBe('unavailable');
});

test.each([
  [{ maxSocketsPerAddress: 2 }, 'rate_limited'],
  [{ maxSockets: 2 }, 'unavailable'],
])('a socket past %j is refused, and our client gets in once there is room', async (limits, code) => {
  const { url } = await startService({ limits });
  const [first] = [await connectPeer(url), await connectPeer(url)];
  await expect(connectPeer(url)).rejects.toMatchObject({ data: { code } });
  const hall = openHall(url);
  await expect.poll(() => hall.status).toBe('offline');
  first.socket.disconnect();
  await expect.poll(() => hall.status).toBe('online');
});

test("a full log takes no more commands, watchers can't fill it, and a running duel still ends", async () => {
  const service = await startService({ limits: { maxLogEvents: 10 } });
  const [host, watcher] = [await connectPeer(service.url), await connectPeer(service.url)];
  const room = await host.createDuel({ tickMs: 20 });
  expect(await outcomesOf(8, () => watcher.command(room, 'predict', { house: 'G' }))).toEqual([
    ...Array(7).fill('ok'),
    'forbidden',
  ]);
  const started = await host.command(room, 'start', { id: 'start' });
  await expect.poll(() => service.json(`/api/rooms/${room}`)).toMatchObject({ status: 'finished' });
  expect((await host.command(room, 'restart')).error.message).toContain('Make a new one');
  expect(await host.command(room, 'start', { id: 'start' })).toEqual(started);
});

test('guessing codes is slowed without giving any away, and without shutting the address out of its own rooms', async () => {
  const service = await startService({ limits: { maxGuessesPerMinute: 1 }, trustProxy: ['loopback'] });
  const from = (address, path) =>
    fetch(service.url + path, { headers: { 'X-Forwarded-For': address } }).then(({ status }) => status);
  const host = await connectPeer(service.url);
  const [own, secret] = [await host.createDuel(), await host.createDuel()];
  const guesser = '2001:db8::1';
  expect(await from(guesser, `/r/${own}`)).toBe(200);
  expect(await from(guesser, '/r/BBBBBB')).toBe(404);
  for (const path of ['/r/CCCCCC', `/r/${secret}`, `/api/rooms/${secret}`])
    expect(await from('2001:db8:0:0:5::2', path)).toBe(429);
  expect([await from(guesser, `/r/${own}`), await from('192.0.2.1', `/r/${secret}`)]).toEqual([200, 200]);
  expect([outcomeOf(await host.join('BBBBBB')), outcomeOf(await host.join('CCCCCC'))]).toEqual([
    'not_found',
    'rate_limited',
  ]);
});

test('a forwarded address counts for nothing unless its proxy is trusted', async () => {
  const { url } = await startService({ limits: { maxGuessesPerMinute: 1 } });
  const guess = async (address) =>
    (await fetch(`${url}/r/BBBBBB`, { headers: { 'X-Forwarded-For': address } })).status;
  expect([await guess('192.0.2.1'), await guess('192.0.2.2')]).toEqual([404, 429]);
});

test('unplayed rooms expire unless somebody is in them, and finished ones only when the operator says', async () => {
  const service = await startService({ limits: { keepUnplayedDays: 1e-5, keepFinishedDays: 30 } });
  const { red, room: finished } = await seatTwo(service.url);
  await red.command(finished, 'surrender');
  const paused = await red.createDuel();
  await red.command(paused, 'step');
  const attended = await red.createDuel();
  await red.join(attended);
  const rooms = {
    finished,
    paused,
    attended,
    unplayed: await red.createLabyrinth({ opponent: 'random', side: 'blue' }),
  };
  const kept = async () => {
    const lengths = await service.store.lengths(Object.values(rooms));
    return Object.keys(rooms).filter((name) => rooms[name] in lengths);
  };
  await service.skip(DAY_MS);
  await expect.poll(kept).toEqual(['finished', 'paused', 'attended']);
  await service.skip(30 * DAY_MS);
  await expect.poll(kept).toEqual(['paused', 'attended']);
  await expect.poll(async () => (await service.get(`/api/rooms/${finished}`)).status).toBe(404);
});

test('sockets that are turned away are counted, and logged once', async () => {
  const { url, text, logged } = await startService({ limits: { maxSocketsPerAddress: 1 } });
  await connectPeer(url);
  for (const _ of range(2)) await expect(connectPeer(url)).rejects.toThrow('too many connections');
  expect(await text('/metrics')).toContain('duelhall_refusals_total{code="rate_limited"} 2');
  expect(logged).toEqual([expect.stringMatching(/127\.0\.0\.1.*Refused a socket/)]);
});

test('a small request that is nested too deeply is told that, not that it is too large', async () => {
  const { socket, messages } = await connectPeer((await startService()).url);
  socket.io.engine.write(
    `2["room:create",{"game":"club","extra":${'['.repeat(100_000)}${']'.repeat(100_000)}}]`,
  );
  await expect
    .poll(() => messages('request:refused'))
    .toMatchObject([{ error: { code: 'bad_request', message: 'That request is nested too deeply.' } }]);
});

test.each([
  ['end', {}],
  ['set_paused', { paused: false }],
])('at a full log, the host of a paused tournament can still send %s', async (type, fields) => {
  const service = await startService({ limits: { maxLogEvents: 20 } });
  const host = await connectPeer(service.url);
  const { room } = await host.ask('room:create', { game: 'tournament', format: 'swiss', breakMs: 1000 });
  const players = [await connectPeer(service.url), await connectPeer(service.url), host];
  for (const player of players) await player.command(room, 'enter', { name: 'Name' });
  await host.command(room, 'start');
  await host.command(room, 'set_paused', { paused: true });
  const games = async () =>
    (await service.json(`/api/rooms/${room}/games.json`)).games.filter((game) => game.room);
  await host.command(room, 'skip_break', { games: 0 });
  await expect.poll(games).toHaveLength(1);
  await host.command(room, 'rule', { game: (await games())[0].game, result: 'draw' });
  await expect
    .poll(async () => (await host.command(room, 'rename', { name: 'Host' })).error?.reason)
    .toBe('log_full');
  expect(outcomeOf(await host.command(room, type, fields))).toBe('ok');
});

test('an address that has stored too much makes no more rooms, but finishes its games, and others go on', async () => {
  const service = await startService({ limits: { maxBytesPerDay: 100_000 }, trustProxy: ['loopback'] });
  const { red, push } = await seatTwo(service.url);
  const roster = 'Somebody G 5 0 0\n'.repeat(100);
  const duel = await red.createDuel();
  const reasons = [];
  for (const _ of range(20)) reasons.push((await red.command(duel, 'set_roster', { roster })).error?.reason);
  expect([reasons[0], reasons.at(-1)]).toEqual([undefined, 'too_much_stored']);
  expect((await red.ask('room:create', { game: 'club' })).error.reason).toBe('too_much_stored');
  expect(outcomeOf(await push(0))).toBe('ok');
  const headers = { Authorization: `Bearer ${red.auth.token}`, 'X-Forwarded-For': '192.0.2.1' };
  const body = '{"game": "club"}';
  expect((await fetch(`${service.url}/api/rooms`, { method: 'POST', headers, body })).status).toBe(200);
});

test("a duel's rounds count towards what its host's address has stored", async () => {
  const service = await startService({ limits: { maxBytesPerDay: 25_000 } });
  const host = await connectPeer(service.url);
  const duel = await host.createDuel({ roster: 'Somebody G 5 0 0\n'.repeat(100), tickMs: 20 });
  await host.createDuel();
  await host.command(duel, 'start');
  await expect.poll(() => service.json(`/api/rooms/${duel}`)).toMatchObject({ status: 'finished' });
  expect((await host.ask('room:create', { game: 'club' })).error.reason).toBe('too_much_stored');
});

test.each([{ game: 'tournament', format: 'swiss' }, { game: 'club' }])(
  'a $game that somebody has entered waits for its start, however long',
  async (request) => {
    const service = await startService({ limits: { keepUnplayedDays: 1e-5 } });
    const host = await connectPeer(service.url);
    const { room: entered } = await host.ask('room:create', request);
    await host.command(entered, 'enter', { name: 'Ada' });
    const { room: empty } = await host.ask('room:create', request);
    await service.skip(14 * DAY_MS);
    await expect.poll(() => service.store.lengths([entered, empty])).toEqual({ [entered]: 2 });
  },
);
