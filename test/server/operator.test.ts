import { describe, expect, test } from 'vitest';
import { OperatorClient } from '../../client/routes.js';
import { serve } from '../../server/index.js';
import { range } from '../../shared/lists.js';
import { runCli } from '../support/cli.js';
import { folderBytes } from '../support/folder-bytes.js';
import { openHall } from '../support/hall.js';
import { connectPeer, newToken, seatTwo } from '../support/peer.js';
import { describeWithPostgres } from '../support/postgres.js';
import { startService } from '../support/service.js';

const SECRET = 'a-secret-for-the-operator';
const HOUR_MS = 3_600_000;
const ADDRESS = '203.0.113.7';

async function startWithOperator(options = {}) {
  const service = await startService({ operatorSecret: SECRET, trustProxy: ['loopback'], ...options });
  return { ...service, operator: new OperatorClient(service.url, SECRET) };
}

/** As through a proxy, for somebody at `address`. */
async function post({ url }, route: string, body: object, { token = newToken(), address = ADDRESS } = {}) {
  const headers = {
    Authorization: `Bearer ${token}`,
    'Content-Type': 'application/json',
    'X-Forwarded-For': address,
  };
  return (await fetch(`${url}/api/${route}`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

const listRoom = (service, from?) => post(service, 'rooms', { game: 'club', listed: true }, from);
const lobbyOf = async (service) => (await service.json('/api/rooms')).rooms.map(({ room }) => room);
const reasonOf = (answer) => answer.error?.reason ?? 'ok';

test('without a secret, nothing of the operator is there, and no address is kept', async () => {
  const service = await startService({ trustProxy: ['loopback'] });
  const { room } = await listRoom(service);
  for (const route of ['/operator', '/api/operator', '/api/operator/rooms'])
    expect((await service.get(route)).status, route).toBe(404);
  expect(reasonOf(await post(service, `rooms/${room}/report`, { reason: 'spam' }))).toBe('no_such_route');
  expect(await service.text('/')).toContain('<meta name="offers" content="lobby">');
  expect(folderBytes(service.data)).not.toContain(ADDRESS);
});

test('a wrong secret does nothing, and guessing is stopped', async () => {
  const service = await startWithOperator();
  const { room } = await listRoom(service);
  const reasons = [];
  for (const _try of range(80))
    reasons.push(reasonOf(await post(service, 'operator/delete', { target: room })));
  expect([reasons[0], reasons.at(-1)]).toEqual(['wrong_secret', 'too_many_tries']);
  expect((await service.operator.rooms('', false, 10)).total).toBe(1);
  await expect(serve({ operatorSecret: 'short' })).rejects.toThrow('16 or more');
});

test('rooms are found by code, link, name, person and address', async () => {
  const service = await startWithOperator();
  const { room, red } = await seatTwo(service.url);
  const { room: other } = await listRoom(service);
  const { you } = await red.join(room);
  const find = async (text, onlyListed = false) =>
    (await service.operator.rooms(text, onlyListed, 10)).rooms.map((each) => each.room);
  for (const text of [room.toLowerCase(), `${service.url}/r/${room}`, 'BLUE pl', you])
    expect(await find(text), text).toEqual([room]);
  expect([await find(ADDRESS), await find('', true), await find('%')]).toEqual([[other], [other], []]);
  expect(await service.operator.rooms('', false, 1)).toMatchObject({
    total: 2,
    rooms: [{ room: other, game: 'club', status: 'waiting', listed: true, address: ADDRESS }],
  });
});

test('addresses, reports and acts are erased after their time, and rooms stay', async () => {
  const service = await startWithOperator({ limits: { keepAddressDays: 1 / 86_400 } });
  const { room } = await listRoom(service);
  await post(service, `rooms/${room}/report`, { reason: 'spam' });
  await service.operator.block(ADDRESS, 1);
  await service.skip(HOUR_MS);
  await expect.poll(() => service.operator.overview()).toMatchObject({ reports: [], blocks: [], acts: [] });
  await expect
    .poll(async () => (await service.operator.rooms('', false, 10)).rooms)
    .toMatchObject([{ room, address: null }]);
  await expect.poll(() => folderBytes(service.data).includes(ADDRESS)).toBe(false);
});

test('neither one person nor one address can crowd the lobby', async () => {
  const service = await startWithOperator();
  const { room: earliest } = await listRoom(service, { address: '198.51.100.1' });
  const token = newToken();
  for (const _room of range(40)) await listRoom(service, { token });
  expect(await lobbyOf(service)).toHaveLength(4);
  for (const _room of range(90)) await listRoom(service);
  expect((await lobbyOf(service)).slice(0, 2)).toContain(earliest);
});

test('settings turn the lobby off, ask a password for hosting, and the metrics are closed by default', async () => {
  const service = await startWithOperator({ lobby: 'off', hostPassword: 'alohomora ñ', metrics: undefined });
  const peer = await connectPeer(service.url);
  const request = { game: 'club', listed: true };
  expect(reasonOf(await peer.ask('room:create', request))).toBe('needs_host_password');
  expect(reasonOf(await post(service, 'rooms', { ...request, hostPassword: 'no' }))).toBe(
    'wrong_host_password',
  );
  const { room } = await peer.ask('room:create', { ...request, hostPassword: 'alohomora ñ' });
  expect(
    reasonOf(await post(service, `rooms/${room}/commands`, { id: 'in', type: 'enter', name: 'Eve' })),
  ).toBe('ok');
  expect(folderBytes(service.data)).not.toContain('alohomora');
  expect([await lobbyOf(service), (await peer.ask('lobby:watch', {})).rooms]).toEqual([[], []]);

  expect((await service.get('/metrics')).status).toBe(401);
  const metrics = await fetch(`${service.url}/metrics`, { headers: { Authorization: `Bearer ${SECRET}` } });
  expect(await metrics.text()).toContain('duelhall_rooms');
  expect((await (await startService({ metrics: undefined })).get('/metrics')).status).toBe(404);
});

test('only the embedded view may be framed', async () => {
  const service = await startWithOperator();
  const { room } = await listRoom(service);
  const mayBeFramed = async (path) => {
    const { headers } = await service.get(path);
    return (
      !headers.has('x-frame-options') ||
      !headers.get('content-security-policy').includes("frame-ancestors 'self'")
    );
  };
  expect(await mayBeFramed(`/r/${room}?view=embed`)).toBe(true);
  for (const path of [
    `/r/${room}`,
    `/r/${room}?view=projector`,
    `/r/${room}?view=x&view=embed`,
    '/?view=embed',
    '/operator?view=embed',
    '/editor?view=embed',
  ])
    expect(await mayBeFramed(path), path).toBe(false);
});

describe('the commands', () => {
  test('list, act and log, and keep what people typed as text', async () => {
    const service = await startWithOperator();
    const { hostname, port } = new URL(service.url);
    const env = { DUELHALL_HOST: hostname, DUELHALL_PORT: port, DUELHALL_OPERATOR_SECRET: SECRET };
    const operator = (...args) => runCli(['operator', ...args], { env });
    const { room } = await listRoom(service);
    await post(service, `rooms/${room}/report`, { reason: 'name', text: '\u001b[2Jrude \u202e' });

    expect((await operator('rooms', '--listed')).stdout).toMatch(
      new RegExp(`${room} +club +waiting +yes .*${ADDRESS}`),
    );
    expect((await operator('reports')).stdout).toContain(`${room}  name    [2Jrude \\u202e`);
    expect((await operator('block', ADDRESS, '--for', '2h')).stdout).toContain(
      `Blocked the address ${ADDRESS} until`,
    );
    expect(await operator('delete', 'QQQQQQ', room)).toMatchObject({
      code: 1,
      stdout: `Deleted ${room}.\n`,
      stderr: expect.stringContaining('"QQQQQQ": '),
    });
    expect(JSON.parse((await operator('log', '--json')).stdout).acts).toMatchObject([
      { act: 'delete', target: room },
      { act: 'block', target: ADDRESS },
    ]);
    expect(service.logged.filter((line) => line.includes('The operator acted'))).toHaveLength(2);
  });

  test('find the server by the flags that it was started with', async () => {
    const { hostname, port } = new URL((await startWithOperator()).url);
    const flags = ['--host', hostname, '--port', port, '--operator-secret', SECRET];
    expect((await runCli(['operator', 'rooms', ...flags])).stdout).toBe('None.\n');
  });

  test('say what is wrong', async () => {
    const [open, plain] = [await startWithOperator(), await startService()];
    const complaint = async (url, secret = SECRET) =>
      (await runCli(['operator', 'unlist', 'K7QM3X', '--public-url', url, '--operator-secret', secret]))
        .stderr;
    expect(await complaint(open.url, 'wröng')).toBe("That is not the operator's secret.\n");
    expect(await complaint(plain.url)).toContain("has no operator's secret");
    await plain.close();
    expect(await complaint(plain.url)).toContain('No server answers');
  });
});

/** The operator acts on `first`, and everybody else is on `second`. */
function testActs(start) {
  test('an unlisted room stays off the list until the operator relents', async () => {
    const [first, second] = await start();
    const { room, red } = await seatTwo(second.url, { listed: true });
    await first.operator.act('unlist', room);
    await expect.poll(() => lobbyOf(second)).toEqual([]);
    const relist = async () => reasonOf(await red.command(room, 'set_listed', { listed: true }));
    await expect.poll(relist).toBe('unlisted_by_operator');
    expect(await lobbyOf(second)).toEqual([]);
    await first.operator.act('unblock', room);
    await expect.poll(relist).not.toBe('unlisted_by_operator');
    expect(await lobbyOf(second)).toEqual([room]);
  });

  test('a reported room is shown once for each reporter, and deleted with its reports', async () => {
    const [first, second] = await start();
    const { room, blue } = await seatTwo(second.url);
    await blue.join(room);
    for (const text of ['one', 'two'])
      await post(second, `rooms/${room}/report`, { reason: 'name', text }, blue.auth);
    expect((await first.operator.overview()).reports).toMatchObject([{ room, reason: 'name', text: 'two' }]);
    await first.operator.act('delete', room);
    await expect.poll(() => blue.messages('room:deleted')).toEqual([{ room }]);
    expect(await first.operator.overview()).toMatchObject({
      reports: [],
      acts: [{ act: 'delete', target: room }],
    });
  });

  test("a club night is in play until its cup ends, and a tournament's game names its maker", async () => {
    const [first, second] = await start();
    const found = async (code) => (await first.operator.rooms(code, false, 1)).rooms[0];
    const hall = openHall(second.url);
    const club = await hall.join(
      await hall.create({ game: 'club', squadSize: 1, tournaments: 2, tickMs: 20 }),
      'club',
    );
    await club.send({ type: 'enter', name: 'Ada' });
    await club.send({ type: 'open_deployment' });
    await club.send({ type: 'reveal' });
    await club.until(({ play }) => play.cup.played === 1);
    expect((await found(club.code)).status).toBe('playing');
    await club.send({ type: 'finish_cup' });
    expect((await found(club.code)).status).toBe('finished');

    const swiss = await hall.join(await hall.create({ game: 'tournament', format: 'swiss' }), 'tournament');
    await swiss.send({ type: 'enter', name: 'Ada' });
    await (await connectPeer(second.url)).command(swiss.code, 'enter', { name: 'Bram' });
    await swiss.send({ type: 'start' });
    await swiss.until(({ play }) => play.games[0]?.room);
    expect(await found(swiss.state.play.games[0].room)).toMatchObject({ maker: null, parent: swiss.code });
  });

  test('a blocked person is cut off and kept out, until the block ends', async () => {
    const [first, second] = await start();
    const { room, red, blue } = await seatTwo(second.url, { listed: true });
    await first.operator.block((await red.join(room)).you, HOUR_MS);
    await expect.poll(() => red.socket.connected).toBe(false);
    await expect(connectPeer(second.url, red.auth)).rejects.toMatchObject({ data: { reason: 'blocked' } });
    expect(reasonOf(await listRoom(second, red.auth))).toBe('blocked');
    expect([await lobbyOf(second), blue.socket.connected]).toEqual([[], true]);
    await second.skip(HOUR_MS);
    await expect.poll(async () => reasonOf(await listRoom(second, red.auth))).toBe('ok');
  });

  test('a blocked address is its whole IPv6 network, whatever the token', async () => {
    const [first, second] = await start();
    await first.operator.block('2001:db8::1', HOUR_MS);
    const tryFrom = async (address) => reasonOf(await listRoom(second, { address }));
    await expect.poll(() => tryFrom('2001:db8::beef')).toBe('blocked');
    expect(await tryFrom('2001:db8:1::1')).toBe('ok');
    await first.operator.act('unblock', '2001:db8::2');
    await expect.poll(() => tryFrom('2001:db8::1')).toBe('ok');
    await expect(first.operator.block('somebody', HOUR_MS)).rejects.toMatchObject({
      reason: 'bad_block_target',
    });
  });
}

describe('on one server', () => testActs(async () => Array(2).fill(await startWithOperator())));

describeWithPostgres('across a cluster', (postgres) =>
  testActs(async () => {
    const databaseUrl = await postgres.newDatabase();
    return [await startWithOperator({ databaseUrl }), await startWithOperator({ databaseUrl })];
  }),
);

test('a name that waits for the host is hidden from the operator too', async () => {
  const service = await startWithOperator();
  const { room } = await post(service, 'rooms', { game: 'club', naming: 'approved' });
  expect(
    await post(service, `rooms/${room}/commands`, { id: '1', type: 'enter', name: 'Zzyzx' }),
  ).toMatchObject({ ok: true });
  expect((await service.operator.rooms('zzyzx', false, 10)).total).toBe(0);
  expect((await service.operator.rooms(room, false, 10)).rooms[0].names).toEqual({});
});

test('a maker who has moved is blocked on their new device, by name, and their room is no longer called listed', async () => {
  const service = await startWithOperator();
  const [old, moved] = [
    await connectPeer(service.url, { token: newToken(), name: 'Ada' }),
    await connectPeer(service.url),
  ];
  const room = await old.createDuel({ listed: true });
  const secret = newToken();
  await old.command(room, 'issue_pass', { secret });
  await moved.command(room, 'redeem_pass', { secret });
  const { you } = await moved.join(room);
  const found = async () => (await service.operator.rooms('', false, 10)).rooms;
  expect(await found()).toMatchObject([{ maker: you, listed: true }]);

  await service.operator.block(you, HOUR_MS);
  expect([await found(), await lobbyOf(service)]).toMatchObject([[{ listed: false }], []]);
  expect((await service.operator.overview()).names).toEqual({ [you]: 'Ada' });
});
