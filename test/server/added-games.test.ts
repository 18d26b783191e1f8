import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import ticTacToe from '../../examples/tic-tac-toe/game.js';
import { createDuelhall, serve } from '../../server/index.js';
import { accept, defineGame, z } from '../../shared/game.js';
import { runCli } from '../support/cli.js';
import { outcomeOf } from '../support/events.js';
import { openHall, recordEvents } from '../support/hall.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { projectPath, sampleRoster, sampleTranscript } from '../support/samples.js';
import { scratchFolder, spawnServer } from '../support/server.js';
import { startService } from '../support/service.js';

const reasonOf = (answer) => answer.error?.reason ?? 'ok';

test('tic-tac-toe seats two, keeps the turns, ends with an outcome and has a replay', async () => {
  const service = await startService({ games: [ticTacToe] });
  const [host, guest, other] = await Promise.all([1, 2, 3].map(() => connectPeer(service.url)));
  const { room } = await host.ask('room:create', { game: 'tic_tac_toe' });
  const steps = [
    [host, 'mark', 0, 'seats_open'],
    [host, 'sit', 0, 'already_seated'],
    [guest, 'sit', 0, 'ok'],
    [other, 'sit', 0, 'seat_taken'],
    [other, 'mark', 0, 'player_only'],
    [guest, 'mark', 0, 'not_your_turn'],
    [host, 'mark', 9, 'bad_fields'],
    [host, 'mark', 0, 'ok'],
    [guest, 'mark', 0, 'cell_taken'],
    ...[3, 1, 4, 2].map((cell, index) => [index % 2 ? host : guest, 'mark', cell, 'ok']),
    [guest, 'mark', 5, 'game_over'],
  ];
  for (const [peer, type, cell, reason] of steps)
    expect(reasonOf(await peer.command(room, type, { cell }))).toBe(reason);
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({
    status: 'finished',
    outcome: { reason: 'line', sides: [{ score: 1 }, { score: 0 }] },
  });
  const { states } = await service.json(`/api/rooms/${room}/replay.json`);
  expect(states.map(({ play }) => play.cells.filter((cell) => cell !== null).length)).toEqual([
    0, 0, 1, 2, 3, 4, 5,
  ]);
  expect([
    (await service.get('/assets/games/tic_tac_toe.js')).status,
    (await service.get('/assets/games/game.js')).status,
  ]).toEqual([200, 404]);
});

test('mounted under a path, a room is shown in the terminal if its game is a bundled one, and named if not', async () => {
  const { url } = await startService({ games: [ticTacToe], path: '/games' });
  const hall = openHall(url);
  const duel = await hall.join(
    await hall.create({ game: 'duel', roster: sampleRoster('game2'), tickMs: 20 }),
  );
  await duel.send({ type: 'start' });
  expect(await runCli(['join', `${url}/r/${duel.code}`])).toMatchObject({
    code: 0,
    stdout: sampleTranscript('game2'),
  });
  expect(await runCli(['join', `${url}/r/${await hall.create({ game: 'tic_tac_toe' })}`])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('plays tic_tac_toe, which only a browser can show'),
  });
});

test('the client library follows a game with its definition or without, to the same state', async () => {
  const { url } = await startService({ games: [ticTacToe] });
  const [plain, knowing] = [openHall(url), openHall(url, { games: [ticTacToe] })];
  const code = await plain.create({ game: 'tic_tac_toe' });
  const [host, guest] = [await plain.join(code), await knowing.join(code)];
  const heard = recordEvents(host);
  await guest.send({ type: 'sit' });
  await host.send({ type: 'mark', cell: 4 });
  plain.link.socket.io.engine.close();
  const seq = await guest.send({ type: 'mark', cell: 0 });
  await host.until(() => host.seq === seq);
  expect([host.state, host.summary, host.members]).toEqual([guest.state, guest.summary, guest.members]);
  expect(heard.map(({ seq }) => seq)).toEqual([2, 3, 4]);
  await expect(guest.send({ type: 'mark', cell: 1 })).rejects.toMatchObject({ reason: 'not_your_turn' });
});

test("a room whose game isn't loaded, or has an event that is unknown, is kept and says why", async () => {
  const first = await startService({ games: [ticTacToe] });
  const [host, guest] = [await connectPeer(first.url), await connectPeer(first.url)];
  const { room } = await host.ask('room:create', { game: 'tic_tac_toe', listed: true });
  await guest.command(room, 'sit');
  await host.command(room, 'mark', { cell: 4 });
  await first.close();

  const older = { ...ticTacToe, events: { seated: ticTacToe.events.seated } };
  for (const [games, reason, named] of [
    [[], 'game_not_loaded', 'tic_tac_toe'],
    [[older], 'unknown_event', 'marked'],
  ]) {
    const service = await startService({ data: first.data, games });
    const error = { code: 'forbidden', reason, message: expect.stringContaining(named) };
    expect(await (await connectPeer(service.url)).join(room)).toMatchObject({ error });
    expect(await service.json(`/api/rooms/${room}`)).toMatchObject({ error });
    expect((await service.get(`/r/${room}`)).headers.get('content-type')).toContain('html');
    expect(await service.json('/api/rooms')).toEqual({ rooms: [] });
    await service.close();
  }
  const again = await startService({ data: first.data, games: [ticTacToe] });
  expect(await again.json(`/api/rooms/${room}`)).toMatchObject({ seq: 3, status: 'playing' });
});

test("a timer that ran out while its game wasn't loaded costs nobody the game", async () => {
  const timed = defineGame({
    name: 'timed',
    seats: 1,
    commands: { move: {} },
    events: { moved: {}, lost: {} },
    begin: () => ({}),
    apply: (state) => state,
    decide: () => accept({ type: 'moved' }),
    deadline: ({ since }) => since + 60_000,
    onDeadline: () => [{ type: 'lost' }],
  });
  const first = await startService({ games: [timed] });
  const { room } = await (await connectPeer(first.url)).ask('room:create', { game: 'timed' });
  await first.close();
  const service = await startService({ data: first.data, games: [timed] });
  // Time passes in service with the room unopened, as it would on a server without the game.
  await service.skip(120_000);
  const stream = await (await connectPeer(service.url)).join(room, 0);
  await stream.reach(3);
  expect(stream.events.slice(2)).toMatchObject([{ type: 'delayed' }]);
  expect(stream.events[2].ms).toBeGreaterThanOrEqual(120_000);
});

/** Breaks the part that its last command named. */
const failIn = (part, value) => (state) => {
  if (state.broken === part) throw new Error(`A fault in ${part}`);
  return value;
};
const DECISIONS = {
  nothing: () => accept(),
  undeclared: () => accept({ type: 'surprise' }),
  unstorable: () => accept({ type: 'broke', part: 1n }),
  decide: () => failIn('decide')({ broken: 'decide' }),
};
const faulty = defineGame({
  name: 'faulty',
  commands: { break: { part: z.string() } },
  events: { broke: { part: z.string() } },
  begin: () => ({ broken: null }),
  decide: (_state, { part }) => DECISIONS[part]?.() ?? accept({ type: 'broke', part }),
  apply: (state, { part }) =>
    part === 'inPlace'
      ? Object.assign(state, { broken: part })
      : failIn('apply', { broken: part })({ broken: part }),
  players: failIn('players', []),
  advertise: failIn('advertise', { detail: '', joinable: false }),
  audiencesOf: failIn('audiencesOf', []),
  deadline: ({ broken }) => ({ onDeadline: 1, stuck: 1, notANumber: Number.NaN })[broken] ?? null,
  absenceDeadline: failIn('absenceDeadline', null),
  onDeadline: failIn('onDeadline', [{ type: 'broke', part: 'stuck' }]),
});

test('a game that throws, wherever it does, harms only its own room', async () => {
  const service = await startService({ games: [faulty] });
  const host = await connectPeer(service.url);
  const breakIn = async (part) => {
    const { room } = await host.ask('room:create', { game: 'faulty', listed: true });
    await host.join(room);
    return [
      outcomeOf(await host.command(room, 'break', { part })),
      (await service.json(`/api/rooms/${room}`)).seq,
    ];
  };
  for (const part of [...Object.keys(DECISIONS), 'apply', 'inPlace', 'players', 'notANumber'])
    expect(await breakIn(part), part).toEqual(['internal', 1]);
  for (const part of ['advertise', 'audiencesOf', 'absenceDeadline', 'onDeadline', 'stuck'])
    await breakIn(part);
  await expect.poll(() => service.logged.join()).toContain('A fault in onDeadline');
  await expect.poll(() => service.logged.join()).toContain('onDeadline must move the deadline on');
  expect(service.logged[0]).toMatch(/room:command in [A-Z\d]{6}/);

  const { room, push } = await seatTwo(service.url, { listed: true });
  expect(outcomeOf(await push(0))).toBe('ok');
  expect((await service.json('/api/rooms')).rooms).toContainEqual(expect.objectContaining({ room }));
  expect((await service.get('/healthz')).status).toBe(200);
});

test.each([
  [{ games: [ticTacToe, ticTacToe] }, 'Two games have the name tic_tac_toe'],
  [{ games: [{ ...ticTacToe, name: 'labyrinth' }] }, 'Two games have the name labyrinth'],
  [{ games: [{ name: 'plain' }] }, 'must be made by defineGame, and plain was not'],
  [{ games: [{ ...ticTacToe, view: new URL('nothing.js', import.meta.url) }] }, 'nothing.js'],
  [{ authenticte: () => null }, 'There is no option authenticte'],
  [{ limits: { maxSocket: 3 } }, 'There is no limit maxSocket'],
  [{ onResult: 'https://example.org' }, "onResult can't be a string"],
])('bad options are refused at start-up: %#', async (options, cause) => {
  await expect(createDuelhall({ data: scratchFolder(), ...options })).rejects.toThrow(cause);
  await expect(serve({ host: '127.0.0.1', port: 0, data: scratchFolder(), ...options })).rejects.toThrow(
    cause,
  );
});

test('a server says at its start that a game with no view is for programs only', async () => {
  const file = join(scratchFolder(), 'game.mjs');
  const library = pathToFileURL(projectPath('dist/shared/game.js'));
  const parts = 'commands: {}, events: {}, begin: () => ({}), apply: (state) => state, decide: () => null';
  writeFileSync(
    file,
    `import { defineGame } from '${library}'; export default defineGame({ name: 'unseen', ${parts} });`,
  );
  const server = await spawnServer({
    flags: ['--game', file, '--game', projectPath('examples/tic-tac-toe/game.js')],
  });
  await expect
    .poll(() => server.output.match(/^The game .*/gm))
    .toEqual(['The game unseen is loaded. It has no view, so only programs can play it.']);
});

test('a game in a CommonJS project is told what to change', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{"type": "commonjs"}');
  writeFileSync(join(folder, 'game.js'), "import { defineGame } from 'duelhall/game';");
  expect(await runCli(['--game', join(folder, 'game.js'), '--port', '0', '--data', folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('put "type": "module" in its package.json'),
  });
});
