import { execFile, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RoomLog } from '../../server/log/room-log.js';
import { STEP } from '../../server/store/store.js';
import { accept, defineGame, z } from '../../shared/game.js';
import { range } from '../../shared/lists.js';
import { GAMES } from '../support/events.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { connectPeer, NEVER_MS, newToken } from '../support/peer.js';
import { projectPath } from '../support/samples.js';
import { startService } from '../support/service.js';
import { HOST, openMatch } from '../support/table.js';

const LABYRINTH = { game: 'labyrinth', opponent: 'human' };
/** Its events soon fill a connection. */
const LOUD = defineGame({
  name: 'loud',
  title: 'Loud',
  seats: 1,
  commands: { shout: {} },
  events: { shouted: { text: z.string() } },
  begin: () => ({}),
  decide: () => accept({ type: 'shouted', text: 'a'.repeat(200_000) }),
  apply: () => ({}),
});
const bearer = (token = newToken()) => ({ Authorization: `Bearer ${token}` });

/** Somebody with no socket, whose every request has these headers. */
function plainClient(url: string, headers: object = bearer()) {
  async function post(path: string, body: object | string) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(`${url}/api/rooms${path}`, { method: 'POST', headers, body: text });
    const { error, ...answer } = await response.json();
    return { status: response.status, ...answer, ...(error && { reason: error.reason }) };
  }

  async function follow(room: string, query = '', more = {}) {
    const request = get(`${url}/api/rooms/${room}/events${query}`, {
      headers: { 'Accept-Encoding': 'gzip', ...headers, ...more },
    }).on('error', () => {});
    onTestFinished(() => void request.destroy());
    const [response] = await once(request, 'response');
    let text = '';
    response.setEncoding('utf8').on('data', (piece) => {
      text += piece;
    });
    const events = () => [...text.matchAll(/^id: (\d+)\ndata: (.*)\n\n/gm)];
    return {
      response,
      ended: new Promise((resolve) => response.on('error', () => {}).on('close', resolve)),
      text: () => text,
      ids: () => events().map(([, id]) => Number(id)),
      events: () => events().map(([, , data]) => JSON.parse(data)),
    };
  }

  const command = (room: string, type: string, fields = {}) =>
    post(`/${room}/commands`, { id: randomUUID(), type, ...fields });
  return { post, command, follow };
}

describeNeeding(findProgram('python3'), 'python3 was not found.', "Python's standard library", () => {
  test('plays a whole game', async () => {
    const { url, json } = await startService({ path: '/games' });
    const { stdout } = await promisify(execFile)('python3', [projectPath('examples/http_bot.py'), url]);
    const [, room, winner] = /\/r\/(\w+)\n(\w+) wins by/.exec(stdout);
    expect(await json(`/api/rooms/${room}`)).toMatchObject({
      status: 'finished',
      winner: winner === 'nobody' ? null : winner,
    });
  });
});

const pythonWithRequests = ['python3', '/usr/bin/python3'].find(
  (python) => spawnSync(python, ['-c', 'import requests']).status === 0,
);

describeNeeding(pythonWithRequests, "Python's requests was not found.", "Python's requests", () => {
  test('is given each event at once, and sees the stream end when its room is deleted', async () => {
    const { url } = await startService();
    const peer = await connectPeer(url);
    const room = await peer.createLabyrinth();
    const script =
      'import requests, sys\nfor line in requests.get(sys.argv[1], stream=True).iter_lines(): print(line.decode())';
    const reading = promisify(execFile)(pythonWithRequests, [
      '-u',
      '-c',
      script,
      `${url}/api/rooms/${room}/events`,
    ]);
    onTestFinished(() => void reading.child.kill());
    const [first] = await once(reading.child.stdout, 'data');
    expect(first).toMatch(/^id: 1/);
    await peer.ask('room:delete', { room });
    expect((await reading).stderr).toBe('');
  });
});

test('a stream over HTTP/1.0 has no chunks', async () => {
  const { url } = await startService();
  const { room } = await plainClient(url).post('', LABYRINTH);
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  let text = '';
  socket.on('data', (piece) => (text += piece)).write(`GET /api/rooms/${room}/events HTTP/1.0\r\n\r\n`);
  await expect.poll(() => text).toMatch(/\r\n\r\nid: 1\ndata: .*\n\n$/);
});

test('an EventSource is told to come back after a passing refusal, and not after a final one', async () => {
  const { url } = await startService({ limits: { maxSocketsPerAddress: 1 } });
  const plain = plainClient(url);
  const { room } = await plain.post('', LABYRINTH);
  await plain.follow(room);
  const ask = (code) =>
    fetch(`${url}/api/rooms/${code}/events`, { headers: { Accept: 'text/event-stream' } });
  const passing = await ask(room);
  expect([passing.status, passing.headers.get('Content-Type'), await passing.text()]).toEqual([
    200,
    expect.stringContaining('text/event-stream'),
    expect.stringMatching(/^: .*rate_limited.*\nretry: \d+\n\n$/),
  ]);
  expect((await ask('ZZZZZZ')).status).toBe(404);
});

test("a token is the socket's person, who is told the same events, and is present while a stream is open", async () => {
  const { url } = await startService();
  const token = newToken();
  const [plain, blue] = [plainClient(url, bearer(token)), await connectPeer(url)];
  const { room } = await plain.post('', { ...LABYRINTH, id: 'once' });
  const stream = await plain.follow(room);
  const joined = await blue.join(room, 0);
  expect(joined.presence).toEqual({ watchers: 1, away: {} });
  await blue.command(room, 'sit', { side: 'blue' });

  const push = { id: 'first', ply: 0, lane: 2, tile: '|' };
  for (const _ of range(2))
    expect(await plain.command(room, 'push', push)).toEqual({ status: 200, ok: true, seq: 3 });
  expect(await (await connectPeer(url, { token })).command(room, 'push', push)).toEqual({ ok: true, seq: 3 });
  expect(await plain.command(room, 'push', { ...push, id: 'late' })).toMatchObject({
    status: 409,
    reason: 'wrong_ply',
  });
  await joined.reach(3);
  await expect.poll(stream.events).toEqual(joined.events);
  expect(stream.text()).not.toContain('event:');

  const resumed = await plain.follow(room, '?since=0', { 'Last-Event-ID': '2' });
  await expect.poll(resumed.ids).toEqual([3]);
  for (const { response } of [stream, resumed]) response.destroy();
  await expect.poll(() => Object.keys(blue.messages('room:presence').at(-1)?.away ?? {})).toHaveLength(1);
});

test('bad requests are refused with their cause', async () => {
  const { url } = await startService({ limits: { maxMessageBytes: 1000 } });
  const plain = plainClient(url);
  const { room } = await plain.post('', LABYRINTH);
  const answers = await Promise.all([
    plainClient(url, {}).post('', LABYRINTH),
    plainClient(url, bearer('short')).post('', LABYRINTH),
    plain.post('', '{"game":'),
    plain.post('', ''),
    plain.post('', { ...LABYRINTH, board: ' '.repeat(1000) }),
    plain.post(`/${room}/commands`, []),
    plain.command('ZZZZZZ', 'surrender'),
    plain.command(room, 'sit', { side: 'red' }),
  ]);
  expect(answers.map(({ status, reason }) => `${status} ${reason}`)).toEqual([
    '403 needs_token',
    '400 bad_fields',
    '400 bad_json',
    '400 bad_fields',
    '400 too_large',
    '400 bad_fields',
    '404 no_such_room',
    '409 seat_taken',
  ]);
  for (const query of ['?since=2', '?since=-1', '?since=0&since=1'])
    expect((await plain.follow(room, query)).response.statusCode).toBe(400);
});

test('sockets and plain requests spend the same allowances', async () => {
  const limits = { maxRoomsPerMinute: 1, maxCommandsPerSecond: 0.001, maxSocketsPerAddress: 2 };
  const { url } = await startService({ limits });
  const peer = await connectPeer(url);
  const plain = plainClient(url, bearer(peer.auth.token));
  const room = await peer.createLabyrinth();
  await peer.command(room, 'rename', { name: 'Ada' });
  expect(await plain.post('', LABYRINTH)).toMatchObject({ status: 429, reason: 'too_many_rooms' });
  expect(await plain.command(room, 'surrender')).toMatchObject({ status: 429, reason: 'too_many_commands' });
  const stream = await plain.follow(room);
  expect((await plain.follow(room)).response.statusCode).toBe(429);
  await expect(connectPeer(url)).rejects.toThrow('too many connections');
  await peer.ask('room:delete', { room });
  await stream.ended;
  await expect.poll(() => connectPeer(url)).toBeDefined();
});

test('a plan is streamed to its own house, and to nobody else', async () => {
  const { url } = await startService();
  const [host, planner, rival] = range(3).map(() => plainClient(url));
  const { room } = await host.post('', {
    game: 'club',
    twists: false,
    squadSize: 1,
    energy: 613,
    deployMs: NEVER_MS,
  });
  await planner.command(room, 'enter', { name: 'Planner', house: 'G' });
  await rival.command(room, 'enter', { name: 'Rival', house: 'S' });
  await host.command(room, 'open_deployment');
  const [own, other] = await Promise.all([planner, rival].map((client) => client.follow(room, '?notices=1')));
  const { seq } = await planner.command(room, 'deploy', { squad: [{ energy: 613, lane: 2 }] });
  const later = await planner.follow(room, '?notices=1');
  await expect.poll(own.text).toMatch(/^event: room:sealed\ndata: .*"lane":2/m);
  await expect.poll(later.text).toMatch(/^event: room:join\ndata: .*"lane":2/m);
  await expect.poll(other.ids).toContain(seq);
  expect(other.text()).not.toContain('"lane"');
});

test("another site's page can't send a command with a visitor's login", async () => {
  const authenticate = ({ headers }) => (headers.cookie ? { id: headers.cookie } : null);
  const { url } = await startService({ authenticate, allowOrigin: ['https://listed.example'] });
  const statusWith = async (headers: object) => (await plainClient(url, headers).post('', LABYRINTH)).status;
  const login = { Cookie: 'ada', 'Content-Type': 'application/json' };
  expect(await statusWith(bearer())).toBe(401);
  expect(await statusWith({ ...login, Origin: url })).toBe(200);
  expect(await statusWith({ ...login, Origin: 'https://other.example' })).toBe(403);
  expect(await statusWith({ ...login, Origin: 'https://listed.example', 'Content-Type': 'text/plain' })).toBe(
    403,
  );
  const { headers } = await fetch(`${url}/api/rooms`, {
    method: 'OPTIONS',
    headers: { Origin: 'https://listed.example' },
  });
  expect(headers.get('Access-Control-Allow-Headers')).toContain('Authorization');
  expect(headers.has('Access-Control-Allow-Credentials')).toBe(false);
});

test('a long log is streamed from its start in steps, and joins up with what happens meanwhile', async () => {
  const { url, store } = await startService();
  const table = openMatch();
  for (const count of range(1500)) table.must(HOST, 'close_computer_seat', { closed: count % 2 === 0 });
  table.must(HOST, 'free_seat', { side: 'blue' });
  const room = { code: 'K7QM3X', entries: table.log.map((event) => ({ event })), names: {}, receipt: null };
  await store.create({ ...room, index: new RoomLog(GAMES.get('labyrinth'), room).indexRow() });
  const plain = plainClient(url);
  const read = vi.spyOn(store, 'read');
  const stream = await plain.follow(room.code);
  const { seq } = await plain.command(room.code, 'sit', { side: 'blue' });
  await expect.poll(stream.ids).toEqual(range(seq, 1));
  expect(stream.events().slice(0, -1)).toEqual(table.log);
  for (const { value } of read.mock.results)
    expect((await value).entries.length).toBeLessThanOrEqual(STEP.entries);
});

test('a reader that has stopped is dropped, and resumes with nothing lost', async () => {
  const { url, text } = await startService({ limits: { maxBacklogBytes: 100_000 }, games: [LOUD] });
  const plain = plainClient(url);
  const { room } = await plain.post('', { game: 'loud' });
  const stream = await plain.follow(room);
  stream.response.pause();
  let seq = 1;
  while (/^duelhall_streams 1/m.test(await text('/metrics'))) ({ seq } = await plain.command(room, 'shout'));
  stream.response.resume();
  await stream.ended;
  const resumed = await plain.follow(room, `?since=${stream.ids().at(-1)}`);
  await expect.poll(() => [...stream.ids(), ...resumed.ids()]).toEqual(range(seq, 1));
});
