import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, dirname, join, resolve } from 'node:path';
import dockerignore from '@balena/dockerignore';
import { DockerfileParser } from 'dockerfile-ast';
import { validate } from 'dockerfile-utils';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { startPostgres } from '../../scripts/local-postgres.js';
import { openHall } from '../support/hall.js';
import { projectPath } from '../support/samples.js';
import { scratchFolder } from '../support/server.js';
import { run } from './installing.js';

// No container engine is used: folders stand in for the stages, and this machine's Node for the base image.

const read = (file: string) => readFileSync(projectPath(file), 'utf8');
const instructions = DockerfileParser.parse(read('Dockerfile')).getInstructions();
const last = (keyword: string) => instructions.findLast((each) => each.getKeyword() === keyword);
const commandOf = (keyword: string) => JSON.parse(/\[.*\]/.exec(last(keyword).getArgumentsContent())[0]);

async function followSteps(scratch: string) {
  const context = join(scratch, 'context');
  const tracked = (
    await run(projectPath(''), 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
  )
    .trim()
    .split('\n');
  for (const file of dockerignore().add(read('.dockerignore')).filter(tracked))
    cpSync(projectPath(file), join(context, file));

  const image = { root: '', folder: '', env: {} };
  for (const instruction of instructions) {
    const words = instruction.getArguments().map((word) => word.getValue());
    const keyword = instruction.getKeyword();
    if (keyword === 'FROM') image.root = join(scratch, words[2] ?? 'image');
    if (keyword === 'WORKDIR') {
      image.folder = join(image.root, words[0]);
      mkdirSync(image.folder, { recursive: true });
    }
    if (keyword === 'ENV') for (const word of words) image.env[word.split('=')[0]] = word.split('=')[1];
    if (keyword === 'COPY') {
      const from = instruction.getFlags()[0]?.getValue() ?? 'context';
      const target = words.pop();
      for (const source of words)
        cpSync(
          join(scratch, from, source),
          resolve(image.folder, target, target.endsWith('/') ? basename(source) : ''),
          {
            recursive: true,
            verbatimSymlinks: true,
          },
        );
    }
    // The image's user doesn't exist here, and its root is a folder.
    const script = words.join(' ').replace(/-o node -g node \//, `${image.root}/`);
    if (keyword === 'RUN') await run(image.folder, 'sh', '-c', script);
  }
  rmSync(join(scratch, 'build'), { recursive: true });
  return image;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

test('the Dockerfile and the compose file pass their linters, and the image is not root and declares no volume', async () => {
  expect(validate(read('Dockerfile'))).toEqual([]);
  await run(projectPath(''), 'npx', '--no', '--', 'dclint', '--max-warnings', '0', 'compose.yaml');
  // Railway refuses a Dockerfile with VOLUME.
  expect([last('USER').getArgumentsContent(), last('VOLUME')]).toEqual(['node', undefined]);
});

test("the Dockerfile's steps give a server that is healthy on its port, alone and with the compose file's settings", async () => {
  const { root, folder, env: imageEnv } = await followSteps(scratchFolder());
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const composed = parse(read('compose.yaml')).services.duelhall.environment;
  const given = { DUELHALL_DATABASE_URL: postgres.url(), DUELHALL_PUBLIC_URL: 'https://games.example.org' };
  expect(Object.keys(composed)).toEqual(expect.arrayContaining(Object.keys(given)));

  const entry = commandOf('ENTRYPOINT');
  const onPlatform = {
    ...imageEnv,
    PATH: dirname(process.execPath),
    PORT: '0',
    DUELHALL_HOST: '127.0.0.1',
    DATABASE_URL: postgres.url(),
  };
  const refused = spawnSync(entry[0], entry.slice(1), {
    cwd: folder,
    env: onPlatform,
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect(refused.stderr).toContain('no store is chosen');

  for (const [portVariable, settings] of [
    ['PORT', {}],
    ['DUELHALL_PORT', { ...composed, ...given }],
  ]) {
    const PORT = String(await freePort());
    const env = {
      ...imageEnv,
      ...settings,
      PATH: dirname(process.execPath),
      [portVariable]: PORT,
      DUELHALL_HOST: '127.0.0.1',
    };
    const start = ([program, ...args]) =>
      spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
    const health = async () => (await once(start(commandOf('HEALTHCHECK')), 'exit'))[0];
    expect(await health()).toBe(1);
    const server = start(commandOf('ENTRYPOINT'));
    onTestFinished(() => void server.kill('SIGKILL'));
    const complaints = server.stderr.toArray();
    await expect.poll(health, { timeout: 30_000 }).toBe(0);

    const url = `http://127.0.0.1:${PORT}`;
    const room = await openHall(url).join(
      await openHall(url).create({ game: 'labyrinth', opponent: 'easy', side: 'blue' }),
    );
    await room.until(({ play }) => play.moves.length === 1);
    expect((await fetch(`${url}/assets/main.js`)).status).toBe(200);
    server.kill('SIGTERM');
    expect((await once(server, 'exit'))[0]).toBe(0);
    expect((await complaints).join('')).toBe('');
  }
  expect(existsSync(join(root, 'data/duelhall.sqlite'))).toBe(true);
}, 400_000);
