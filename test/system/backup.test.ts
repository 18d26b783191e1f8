import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { range } from '../../shared/lists.js';
import { runCli } from '../support/cli.js';
import { outcomeOf } from '../support/events.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { describeWithPostgres } from '../support/postgres.js';
import { openSeason } from '../support/season.js';
import { scratchFolder, spawnServer } from '../support/server.js';
import { startService } from '../support/service.js';

const DAY_MS = 24 * 60 * 60_000;

/** A server with a Labyrinth in play and a club night in deployment. */
async function startBusyServer() {
  const server = await spawnServer();
  const { red, room, push } = await seatTwo(server.url, { id: 'made' });
  const pushed = await push(0, { id: 'first' });
  const { room: club } = await red.ask('room:create', {
    game: 'club',
    twists: false,
    squadSize: 1,
    deployMs: 3_600_000,
  });
  await red.command(club, 'enter', { name: 'Zoë "名"', house: 'R' });
  await red.command(club, 'open_deployment');
  await red.command(club, 'deploy', { squad: [{ energy: 20, lane: 3 }], ready: false });
  const file = join(scratchFolder(), 'rooms.jsonl');
  expect(await runCli(['export', file, '--data', server.data])).toMatchObject({
    code: 0,
    stderr: 'Exported 2 rooms.\n',
  });
  return { server, red, room, club, push, pushed, file };
}

describeWithPostgres('moving rooms', (postgres) => {
  test('takes the store that a flag names over a variable, and exports none that was never used', async () => {
    const { server, file } = await startBusyServer();
    const backup = readFileSync(file, 'utf8');
    const env = { DUELHALL_DATABASE_URL: await postgres.newDatabase() };
    expect((await runCli(['export', '--data', server.data], { env })).stderr).toBe('Exported 2 rooms.\n');
    expect(await runCli(['export', file], { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('duelhall has never used it'),
    });
    expect(readFileSync(file, 'utf8')).toBe(backup);
  });

  test('carries logs, names, sealed plans and idempotency keys from SQLite to PostgreSQL and back', async () => {
    const { red, room, club, pushed, file } = await startBusyServer();
    const url = await postgres.newDatabase();
    expect((await runCli(['import', file, '--database-url', url])).stdout).toMatch(/^Added 2 rooms/);
    const onPostgres = await spawnServer({ flags: ['--database-url', url] });

    const onSqlite = await spawnServer();
    const { stdout: input } = await runCli(['export'], { env: { DUELHALL_DATABASE_URL: url } });
    expect((await runCli(['import', '--data', onSqlite.data], { input })).code).toBe(0);

    for (const server of [onPostgres, onSqlite]) {
      const moved = await connectPeer(server.url, red.auth);
      expect((await moved.join(room, 0)).events).toEqual((await red.join(room, 0)).events);
      expect(await moved.command(room, 'push', { id: 'first' })).toEqual(pushed);
      expect(await moved.createLabyrinth({ id: 'made' })).toBe(room);
      const { sealed, names } = await moved.join(club);
      expect([sealed, Object.values(names)]).toEqual([
        { 'plan:1:1': [{ energy: 20, lane: 3 }] },
        ['Zoë "名"'],
      ]);
    }
  });
});

test('a backup carries a running tournament, which goes on from where it was', async () => {
  const [here, there] = [await startService(), await startService()];
  const people = [];
  for (const _ of range(4)) people.push(await connectPeer(here.url));
  const { room } = await people[0].ask('room:create', { game: 'tournament', format: 'swiss', breakMs: 0 });
  for (const person of people) await person.command(room, 'enter', { name: 'Ann' });
  await people[0].command(room, 'start');
  const gamesOn = async (service) => (await service.json(`/api/rooms/${room}/games.json`)).games;
  const resultsOn = async (service) => (await gamesOn(service)).map(({ result }) => result);
  await expect.poll(() => resultsOn(here)).toEqual([null, null]);
  const [first, second] = await gamesOn(here);
  await people[first.red - 1].command(first.room, 'surrender');

  const { stdout: input } = await runCli(['export', '--data', here.data]);
  expect((await runCli(['import', '--data', there.data], { input })).code).toBe(0);
  await (await connectPeer(there.url, people[second.blue - 1].auth)).command(second.room, 'surrender');
  await expect.poll(() => resultsOn(there)).toEqual(['blue', 'red', null, null]);
  expect(
    (await there.json(`/api/rooms/${room}/standings.json`)).entrants.map(({ name }) => name).sort(),
  ).toEqual(['Ann', 'Ann II', 'Ann III', 'Ann IV']);
});

test('an import adds what is missing, and never overwrites', async () => {
  const { server, red, room, push, file } = await startBusyServer();
  expect(statSync(file).mode & 0o077).toBe(0);
  const other = await spawnServer();
  const importing = () => runCli(['import', file, '--data', other.data]);
  await importing();
  expect((await importing()).stdout).toBe('Added 0 rooms, brought 0 up to date, and found 2 here already.\n');

  const there = await connectPeer(other.url, red.auth);
  const stream = await there.join(room);
  const { seq } = await push(1);
  await runCli(['export', file, '--data', server.data]);
  expect((await importing()).stdout).toContain('brought 1 up to date');
  await stream.reach(seq);

  await there.command(room, 'surrender');
  await push(2);
  await runCli(['export', file, '--data', server.data]);
  expect(await importing()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`left alone: ${room}`),
  });
  expect(await other.json(`/api/rooms/${room}`)).toMatchObject({ winner: 'blue', ply: 2 });
});

test('a timer in a day-old backup carries on from where it was', async () => {
  const { red, club, file } = await startBusyServer();
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/"at":(\d+)/g, (_, at) => `"at":${at - DAY_MS}`),
  );
  const other = await spawnServer();
  await runCli(['import', file, '--data', other.data]);
  const { snapshot, now } = await (await connectPeer(other.url, red.auth)).join(club);
  expect([snapshot.play.stage, Math.round((snapshot.play.revealAt - now) / 600_000)]).toEqual([
    'deployment',
    6,
  ]);
});

test('a backup opens as Windows saves it, and a damaged one changes nothing', async () => {
  const { file } = await startBusyServer();
  const text = readFileSync(file, 'utf8');
  const lines = text.split('\n');
  const data = scratchFolder();
  const importing = (input) => runCli(['import', '--data', data], { input });
  const damaged = [
    [lines.slice(0, 3).join('\n'), 'it ends too soon'],
    [text.slice(0, lines[0].length + 50), 'at line 2: the line is cut short'],
    [lines.toSpliced(1, 1).join('\n'), 'at line 3: it should hold 2 rooms, but has 1'],
    [text.replace('"servedMs"', '"served"'), 'at line 2: servedMs'],
    [text.replace('"house":"R"', '"house":null'), 'house: Invalid option'],
    [text.replace('"version":3', '"version":4'), 'from a newer duelhall'],
    [
      text.replace('"data":', `"data":${'['.repeat(20_000)}${']'.repeat(20_000)},"was":`),
      'nested more than 100 deep',
    ],
    ['Harry G 10 0 5\n', 'at line 1: it was not made by duelhall export'],
  ];
  for (const [input, message] of damaged)
    expect(await importing(input)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  const windows = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect((await importing(windows)).stdout).toMatch(/^Added 2 rooms/);
});

test('a line that is far too long is named, in a process with no memory to hold it', async () => {
  const file = join(scratchFolder(), 'rooms.jsonl');
  writeFileSync(file, '{"format":"duelhall-backup","version":1}\r\n{"code":"');
  truncateSync(file, 410_000_000);
  const env = { NODE_OPTIONS: '--max-old-space-size=80' };
  expect(await runCli(['import', file, '--data', scratchFolder()], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('at line 2: the line is longer than 400,000,000 characters'),
  });
});

test('an unreadable room stops no other, is named by an export, and can be deleted while serving', async () => {
  const { server, red, room, club, file } = await startBusyServer();
  await server.kill();
  const database = new DatabaseSync(join(server.data, 'duelhall.sqlite'));
  const damage = database.prepare("UPDATE journal SET event = '{' WHERE room = ? AND seq = 2");
  expect(damage.run(club).changes).toBe(1);
  database.prepare('UPDATE rooms SET deadline = 1 WHERE code = ?').run(club);
  database.close();
  await server.start();

  const back = await connectPeer(server.url, red.auth);
  expect([outcomeOf(await back.join(club)), outcomeOf(await back.join(room))]).toEqual(['internal', 'ok']);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const exported = await runCli(['export', file, '--data', server.data]);
  expect(exported).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Exported 1 room.\nRoom ${club} can't be read`),
  });

  for (const code of [club, `${server.url}/r/${room}`])
    expect((await runCli(['delete', code, '--data', server.data])).code).toBe(0);
  await expect.poll(() => back.messages('room:deleted')).toEqual([{ room }]);
  expect(await runCli(['delete', room, '--data', server.data])).toMatchObject({
    code: 1,
    stderr: `There is no room "${room}".\n`,
  });
});

test('an export replaces a backup or an empty file, and never the store or any other file', async () => {
  const { server, file } = await startBusyServer();
  const exportTo = (target) => runCli(['export', target, '--data', server.data]);
  const [roster, empty] = ['roster.txt', 'empty'].map((name) => join(scratchFolder(), name));
  writeFileSync(roster, 'Harry G 10 0 5\n');
  writeFileSync(empty, '');
  for (const name of ['duelhall.sqlite', 'duelhall.sqlite-wal', 'duelhall.sqlite-journal', 'server.lock'])
    expect(await exportTo(join(server.data, name))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${name}: a store uses that name`),
    });
  expect(await exportTo(roster)).toMatchObject({
    code: 1,
    stderr: `Can't write ${roster}: it exists, and is not a backup. Choose another name.\n`,
  });
  expect(readFileSync(roster, 'utf8')).toBe('Harry G 10 0 5\n');
  for (const target of [file, empty]) expect((await exportTo(target)).stderr).toBe('Exported 2 rooms.\n');
});

test('a restored season has its codes, its table and its events, which go on counting', async () => {
  const { service, token, season, codes, play } = await openSeason({ names: ['Annika', 'Bartholomew'] });
  const event = await play([0, 1]);
  const { stdout: input } = await runCli(['export', '--data', service.data]);
  const data = scratchFolder();
  expect((await runCli(['import', '--data', data], { input })).code).toBe(0);
  const restored = await startService({ data });
  const teacher = await connectPeer(restored.url, { token });
  expect(Object.values((await teacher.join(season.code)).sealed)).toEqual(codes);
  const points = async () =>
    (await restored.json(`/api/rooms/${season.code}/standings.json`)).members.map((each) => each.points);
  expect(await points()).toEqual([10, 8]);
  await teacher.command(event.code, 'rule', { game: 0, result: 'draw' });
  await expect.poll(points).toEqual([10, 10]);
});

test("the operator's deletion of a season takes the names out of its events", async () => {
  const { service, season, play } = await openSeason();
  const event = await play([0, 1]);
  expect((await runCli(['delete', season.code, '--data', service.data])).stdout).toContain('is closed');
  await event.until(() => !Object.values(event.names).includes('Annika'));
  await expect.poll(() => service.store.lengths([season.code])).toEqual({});
});

test('a tournament with an event that this version does not know can still be deleted', async () => {
  const service = await startService();
  const { room: code } = await (await connectPeer(service.url)).ask('room:create', {
    game: 'tournament',
    format: 'swiss',
  });
  const index = { status: 'waiting', listed: false, played: false, deadline: null, updatedAt: 1 };
  await service.store.append({
    code,
    after: 1,
    entries: [{ event: { type: 'from_the_future', at: 1 } }],
    names: {},
    index,
  });
  expect((await runCli(['delete', code, '--data', service.data])).stdout).toBe(`Deleted room ${code}.\n`);
});
