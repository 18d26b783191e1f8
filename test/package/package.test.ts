import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startPostgres } from '../../scripts/local-postgres.js';
import { serverProcess } from '../../scripts/server-process.js';
import { person, pushInTurn } from '../cli/rooms.js';
import { projectPath, samplePath, sampleRoster, sampleTranscript } from '../support/samples.js';
import { copyCheckout, installInEmptyFolder, run, serveWithNpx } from './installing.js';

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const { name, version, dependencies, optionalDependencies } = readJson(projectPath('package.json'));
const TARBALL = `${name}-${version}.tgz`;

const scratch = mkdtempSync(join(tmpdir(), 'duelhall-package-'));
const checkout = join(scratch, 'checkout');
let packOutput: string;

beforeAll(async () => {
  await copyCheckout(checkout);
  packOutput = await run(checkout, 'npm', 'pack');
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe('npm pack', () => {
  it("prints only the tarball's name", () => {
    expect(packOutput).toBe(`${TARBALL}\n`);
  });

  it('lists, as clean JSON, only what running needs', async () => {
    const [{ files }] = JSON.parse(await run(checkout, 'npm', 'pack', '--json', '--dry-run'));
    const needed =
      /^(package\.json|README\.md|LICENSE|dist\/cli\/licences\.txt|examples\/starters\/\w+\.\w+|examples\/(tic-tac-toe|four-in-a-row|eights)\/\w+\.(js|css)|dist\/page\/.+\.(js|css|svg|json)|dist\/(shared|server|client|cli|games)\/.+\.(js|d\.ts))$/;
    const paths = files.map(({ path }) => path);
    expect(
      paths.filter((path) => !needed.test(path) || /\.test\.|^dist\/(client|games\/\w+)\/page/.test(path)),
    ).toEqual([]);
    expect(paths).toContain('LICENSE');
  });

  it('depends on exactly the packages that the built code imports', () => {
    const dist = join(checkout, 'dist');
    const imported = readdirSync(dist, { recursive: true })
      .filter((file) => /^(shared|server|client|cli|games).+\.(js|ts)$/.test(file))
      .flatMap((file) => [
        ...readFileSync(join(dist, file), 'utf8').matchAll(
          /(?:from |import\()['"]((?:@[\w-]+\/)?\w[\w.:-]*)/g,
        ),
      ])
      .map(([, specifier]) => specifier)
      .filter((specifier) => !isBuiltin(specifier) && specifier !== name);
    const declared = Object.keys({ ...dependencies, ...optionalDependencies }).filter(
      (each) => !each.startsWith('@types/'),
    );
    expect(new Set(imported)).toEqual(new Set(declared));
  });
});

describe.each([
  ['tarball', join(checkout, TARBALL)],
  ['git', `git+${pathToFileURL(checkout)}`],
])('installed from %s', (kind, source) => {
  const folder = join(scratch, kind);
  const duelhall = (...args: string[]) => run(folder, 'npx', '--no', '--', 'duelhall', ...args);
  beforeAll(() => installInEmptyFolder(folder, source));

  it('compiles nothing: the one package with an install script finds its own binary', () => {
    const { packages } = readJson(join(folder, 'package-lock.json'));
    const sqlite = 'node_modules/@photostructure/sqlite';
    expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript)).toEqual([sqlite]);
    expect(existsSync(join(folder, sqlite, 'build'))).toBe(false);
  });

  it('serves the page and all of its assets', async () => {
    const url = await serveWithNpx(folder);
    const html = await (await fetch(url)).text();
    const linked = [...html.matchAll(/"assets\/([^"]+)"/g)].map(([, file]) => file);
    expect(linked).toEqual(expect.arrayContaining(['main.js', 'main.css', 'icon.svg']));
    // The set grows as the scripts name their chunks.
    const assets = new Set([...linked, 'analysis-worker.js'].map((file) => `${url}/assets/${file}`));
    for (const asset of assets) {
      const response = await fetch(asset);
      expect([asset, response.status]).toEqual([asset, 200]);
      for (const [, chunk] of (await response.text()).matchAll(/(?:from|import\(?)"(\.[^"]+\.js)"/g))
        assets.add(new URL(chunk, asset).href);
    }
    expect([...assets].join()).toContain('/chunks/');
  });

  it('serves both games', async () => {
    const url = await serveWithNpx(folder);
    const hall = person(url);
    const duel = await hall.join(
      await hall.create({ game: 'duel', roster: sampleRoster('game2'), tickMs: 20 }),
    );
    await duel.send({ type: 'start' });
    expect(await duelhall('join', `${url}/r/${duel.code}`)).toBe(sampleTranscript('game2'));

    // This level thinks on a worker thread, whose file has to be found too.
    const labyrinth = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'medium' }));
    await pushInTurn(labyrinth, 2);
    await labyrinth.until(({ play }) => play.moves.length === 2);
  });

  it.each(kind === 'tarball' ? ['SQLite', 'PostgreSQL'] : [])(
    'serves tic-tac-toe from a copy of the example, through a kill, on %s',
    async (store) => {
      const own = join(folder, `own-game-${store}`);
      cpSync(join(folder, 'node_modules/duelhall/examples/tic-tac-toe'), own, { recursive: true });
      const postgres = store === 'PostgreSQL' ? await startPostgres() : null;
      const flags = [
        '--game',
        join(own, 'game.js'),
        ...(postgres ? ['--database-url', postgres.url()] : ['--data', join(own, 'data')]),
      ];
      const server = serverProcess({ script: join(folder, 'node_modules/.bin/duelhall'), flags });
      onTestFinished(() => server.kill().then(() => postgres?.remove()));
      await server.start();
      expect(await server.text('/')).toContain('Tic-tac-toe');
      expect(await server.text('/assets/games/tic_tac_toe.js')).toContain('export default');

      const halls = [person(server.url), person(server.url), person(server.url)];
      const code = await halls[0].create({ game: 'tic_tac_toe' });
      const [host, guest, watcher] = await Promise.all(halls.map((hall) => hall.join(code)));
      await guest.send({ type: 'sit' });
      for (const [turn, cell] of [0, 3, 1, 4, 2].entries()) {
        const sent = [host, guest][turn % 2].send({ type: 'mark', cell });
        if (turn === 2) await server.kill().then(server.start);
        await sent;
      }
      await watcher.until(() => watcher.summary.status === 'finished');
      expect(watcher.state.play.cells).toEqual([0, 0, 0, 1, 1, null, null, null, null]);
      expect((await server.json(`/api/rooms/${code}/replay.json`)).states).toHaveLength(7);
    },
  );

  it('plays both games in the terminal', async () => {
    expect(await duelhall('duel', samplePath('game2'))).toBe(sampleTranscript('game2'));
    expect(await duelhall('labyrinth', 'cloister')).toContain('Choose a lane');
  });

  it('writes a starter, and plays it in the arena', async () => {
    await duelhall('starter', 'javascript');
    const { games } = JSON.parse(
      await duelhall('arena', 'node bot.mjs', 'level:easy', '--json', '--out', 'contest'),
    );
    expect(games.map(({ fault }) => fault)).toEqual([undefined, undefined]);
  });

  it('gives a strict TypeScript program its types, in either order of imports', async () => {
    const lines = readFileSync(projectPath('test/package/consumer.ts'), 'utf8').split('\n');
    const isImport = (line: string) => line.startsWith('import ');
    const ordered =
      kind === 'git'
        ? [...lines.filter(isImport).reverse(), ...lines.filter((line) => !isImport(line))]
        : lines;
    writeFileSync(join(folder, 'consumer.ts'), ordered.join('\n'));
    const flags = '--strict --skipLibCheck false --module nodenext --target es2022'.split(' ');
    await run(folder, projectPath('node_modules/.bin/tsc'), ...flags, 'consumer.ts');
    expect(await run(folder, process.execPath, 'consumer.js')).toBe('true\nbad_request\nblue\n2\n');
  });
});
