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
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { findPostgres, startPostgres } from './local-postgres.js';
import { answersOf, surfaceOf } from './release/answers.js';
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

const { bin, exports, dependencies } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
const script = join(release, bin.duelhall);
const pathOf = (name) => join(release, exports[`./${name}`].default);
const load = (name) => import(pathToFileURL(pathOf(name)));
const library = Object.fromEntries(
  await Promise.all(
    Object.keys(exports)
      .flatMap((path) => /^\.\/(\w+)$/.exec(path)?.[1] ?? [])
      .map(async (name) => [name, await load(name)]),
  ),
);
const files = { 'surface.json': JSON.stringify(surfaceOf(library, script)) };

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

const bundle = await build({
  stdin: {
    contents: ['client', 'protocol'].map((name) => `export * from ${JSON.stringify(pathOf(name))};`).join(''),
    resolveDir: release,
  },
  external: Object.keys(dependencies),
  bundle: true,
  minify: true,
  keepNames: true,
  format: 'esm',
  write: false,
});

mkdirSync(target, { recursive: true });
writeFileSync(join(target, 'library.js'), bundle.outputFiles[0].contents);
for (const [name, content] of Object.entries(files))
  writeFileSync(join(target, `${name}.gz`), gzipSync(content, { level: 9 }));
console.log(`Recorded ${commit}.`);
