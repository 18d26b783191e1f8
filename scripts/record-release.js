// Records what a release stored and answered, for the tests in test/release: npm run record-release -- COMMIT
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { findPostgres, startPostgres } from './local-postgres.js';
import { answersOf } from './release/answers.js';
import { playRooms } from './release/rooms.js';
import { serverProcess } from './server-process.js';

const run = (program, args, options) => execFileSync(program, args, { maxBuffer: 2 ** 28, ...options });

const commit = String(run('git', ['rev-parse', '--short=7', `${process.argv[2] ?? 'HEAD'}^{commit}`])).trim();
const target = fileURLToPath(new URL(`../test/fixtures/releases/${commit}`, import.meta.url));
if (existsSync(target)) throw new Error(`${commit} is recorded already, and a recording never changes.`);
const release = mkdtempSync(join(tmpdir(), 'duelhall-release-'));
process.once('exit', () => rmSync(release, { recursive: true, force: true }));
run('tar', ['-x', '-C', release], { input: run('git', ['archive', commit]) });
run('npm', ['ci'], { cwd: release });

const { bin, exports, version } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
const script = join(release, bin.duelhall);
const load = (name) => import(pathToFileURL(join(release, exports[`./${name}`].default)));
const library = { client: await load('client'), protocol: await load('protocol') };
const files = { version };

// Clients tell releases apart by their versions alone.
for (const earlier of readdirSync(join(target, '..'))) {
  const file = join(target, '..', earlier, 'version.gz');
  if (existsSync(file) && String(gunzipSync(readFileSync(file))) === version)
    throw new Error(`${earlier} was version ${version} too. Raise it in package.json and shared/version.ts.`);
}

/** The server is killed, so that the store is as a crash leaves it. */
async function record(store, flags) {
  const server = serverProcess({ script, flags });
  await server.start();
  const rooms = await playRooms(server.url, library);
  files[`${store}.json`] = JSON.stringify(await answersOf(server.url, rooms));
  await server.kill();
}

const data = join(release, 'data');
await record('sqlite', ['--data', data]);
for (const name of readdirSync(data).filter((each) => /\.sqlite(-wal)?$/.test(each)))
  files[name] = readFileSync(join(data, name));
files['backup.jsonl'] = run(process.execPath, [script, 'export', '--data', data]);

const postgres = await startPostgres();
await record('postgres', ['--database-url', postgres.url()]);
files['postgres.sql'] = run(join(findPostgres(), 'pg_dump'), ['--no-owner', postgres.url()]);
await postgres.remove();

mkdirSync(target, { recursive: true });
for (const [name, content] of Object.entries(files))
  writeFileSync(join(target, `${name}.gz`), gzipSync(content, { level: 9 }));
console.log(`Recorded ${commit}.`);
