import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/local-postgres.js';
import { DATABASE_FILE } from '../../server/base/settings.js';
import { serve } from '../../server/index.js';
import { FORMAT_VERSION } from '../../server/store/sqlite/schema.js';
import { folderWith, runCli, startCli } from '../support/cli.js';
import { connectPeer } from '../support/peer.js';
import { projectPath } from '../support/samples.js';
import { scratchFolder, spawnServer } from '../support/server.js';

async function expectRefusal(data: string, message: RegExp, port = '0') {
  const { code, stdout, stderr } = await runCli(['--host', '127.0.0.1', '--port', port, '--data', data]);
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(stderr.trimEnd()).not.toContain('\n');
}

test('a port or a data folder in use gets a plain message, and the first server goes on', async () => {
  const server = await spawnServer();
  await expectRefusal(scratchFolder(), /^Port \d+ is already in use/, new URL(server.url).port);
  await expectRefusal(server.data, /^Another duelhall is using/);
  await (await connectPeer(server.url)).createDuel();
  expect(server.output).toMatch(
    /^duelhall is ready at http:\/\/127\.0\.0\.1:\d+\nOnly this machine can reach it/,
  );
});

test('a newer format is refused and left untouched', async () => {
  const data = scratchFolder();
  const file = join(data, DATABASE_FILE);
  const database = new DatabaseSync(file);
  database.exec(`CREATE TABLE future (x); PRAGMA user_version = ${FORMAT_VERSION + 1}`);
  database.close();
  const before = readFileSync(file);
  await expectRefusal(data, /has format \d+.*Upgrade duelhall/);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a file that is no database is refused and left untouched', async () => {
  const data = scratchFolder();
  const text = 'Not a database. '.repeat(100);
  writeFileSync(join(data, DATABASE_FILE), text);
  await expectRefusal(data, /^Can't keep rooms in .*not a database/);
  expect(readFileSync(join(data, DATABASE_FILE), 'utf8')).toBe(text);
  await expectRefusal(join(data, DATABASE_FILE), /^Can't keep rooms in .*a file, not a folder/);
});

test('a database that opens but cannot be written gets a plain message', async () => {
  const server = await spawnServer();
  await server.kill('SIGTERM');
  const database = new DatabaseSync(join(server.data, DATABASE_FILE));
  database.exec('DROP TABLE heartbeat');
  database.close();
  await expectRefusal(server.data, /^Can't keep rooms .*heartbeat/);
});

test.each([
  ['--data', '', 'needs a name'],
  ['--trust-proxy', '1,loopback', 'the count 1 must stand alone'],
  ['--allow-origin', 'https://*.school.example', 'must look like https://example.org'],
  ['--public-url', 'https://example.org/games?a=1', 'must look like https://example.org/games'],
])('%s "%s" would not do what it seems to, and is refused', async (flag, value, message) => {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', scratchFolder(), flag, value];
  expect(await runCli(flags)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('a code typed straight after the address, or with a full stop, finds its room; other paths lead home', async () => {
  const server = await spawnServer();
  const room = await (await connectPeer(server.url)).createLabyrinth();
  const typed = await fetch(`${server.url}/${room.toLowerCase()}`);
  expect([typed.status, typed.url]).toEqual([200, `${server.url}/r/${room}`]);
  expect((await fetch(`${server.url}/r/${room}.`)).status).toBe(200);
  const stray = await fetch(`${server.url}/no/such/page`);
  expect([stray.status, await stray.text()]).toEqual([404, expect.stringContaining('<a href="../../"')]);
});

test('PORT is honoured below our own variable', async () => {
  const [platform, own] = [String(await freePort()), String(await freePort())];
  const start = (env) => startCli(['--host', '127.0.0.1', '--data', scratchFolder()], { env });
  await start({ PORT: platform }).waitFor(`:${platform}\n`);
  await start({ PORT: platform, DUELHALL_PORT: own }).waitFor(`:${own}\n`);
  expect((await start({ PORT: 'web' }).finished).stderr).toContain("from env 'PORT' is invalid");
});

test('with DATABASE_URL set, a server starts on SQLite only if that is chosen or has the rooms already', async () => {
  const options = { cwd: scratchFolder(), env: { DATABASE_URL: 'postgres://user:hunter2@127.0.0.1:1/app' } };
  const flags = ['--host', '127.0.0.1', '--port', '0'];
  const { code, stderr } = await runCli(flags, options);
  expect([code, readdirSync(options.cwd)]).toEqual([1, []]);
  expect(stderr).toMatch(/^DATABASE_URL is set.*--database-url.*--data /);
  expect(stderr).not.toContain('hunter2');
  for (const choice of [['--data', 'duelhall-data'], []]) {
    const server = startCli([...flags, ...choice], options);
    await server.waitFor('is ready');
    server.child.kill();
    expect((await server.finished).stderr.includes('DATABASE_URL is ignored')).toBe(choice.length === 0);
  }
});

test('/metrics is closed unless it is opened', async () => {
  const servers = await Promise.all([[], ['--metrics', 'open']].map((flags) => spawnServer({ flags })));
  const answers = await Promise.all(servers.map(({ url }) => fetch(`${url}/metrics`)));
  expect(answers.map(({ status }) => status)).toEqual([404, 200]);
});

test('a game in TypeScript that Node cannot run gets advice', async () => {
  const cwd = folderWith({ 'game.ts': 'enum Side { Red }' });
  const { code, stderr } = await runCli(['--host', '127.0.0.1', '--port', '0', '--game', 'game.ts'], { cwd });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/TypeScript.*npx tsc.*\n$/)]);
});

test('a server that is still starting answers a program with a refusal, and has an EventSource come back', async () => {
  const [data, port] = [scratchFolder(), await freePort()];
  const holder = new DatabaseSync(join(data, DATABASE_FILE));
  holder.exec('BEGIN EXCLUSIVE');
  const starting = serve({ host: '127.0.0.1', port, data });
  onTestFinished(async () => {
    holder.close();
    await (await starting).close();
  });
  const url = `http://127.0.0.1:${port}/api/rooms`;
  await expect.poll(async () => (await fetch(url)).status).toBe(503);
  const post = await fetch(url, { method: 'POST', body: '{}' });
  expect([post.status, await post.json()]).toMatchObject([
    503,
    { ok: false, error: { code: 'unavailable' } },
  ]);
  const stream = await fetch(`${url}/K7QM3X/events`, { headers: { Accept: 'text/event-stream' } });
  expect([stream.status, await stream.text()]).toEqual([200, expect.stringContaining('retry: ')]);
});

test('SIGTERM to "npm start" stops the server', async () => {
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', scratchFolder()];
  // In a group of its own, so that a server that stayed can be ended.
  const npm = spawn('npm', ['start', '--', ...flags], { cwd: projectPath(''), detached: true });
  let [output, isClosed] = ['', false];
  npm.stdout.on('data', (text) => (output += text));
  npm.on('close', () => (isClosed = true));
  onTestFinished(() => void (isClosed || process.kill(-npm.pid, 'SIGKILL')));
  await expect.poll(() => output).toContain('duelhall is ready');
  npm.kill('SIGTERM');
  await expect.poll(() => isClosed).toBe(true);
});

test('where SQLite has no binary, the message says what to do, and all that needs none still starts', async () => {
  const env = {
    NODE_OPTIONS: `--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'riscv64'})`,
  };
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', scratchFolder()];
  const { code, stderr } = await runCli(flags, { env });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^SQLite can't be loaded on \w+ riscv64: .*--database-url\.\n$/),
  ]);
  const url = `postgres://duelhall@127.0.0.1:${await freePort()}/rooms`;
  expect((await runCli([...flags, '--database-url', url], { env })).stderr).toMatch(
    /^Can't keep rooms in the database/,
  );
});
