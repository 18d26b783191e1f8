import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { projectPath } from '../support/samples.js';

// `npm run` points these at the checkout, and a user's shell has none of that.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel))/.test(name),
    ),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
  // Any attempt to compile fails.
  CC: 'false',
  CXX: 'false',
};

/** Gives the standard output, and rejects unless the exit code is 0. */
export async function run(cwd: string, command: string, ...args: string[]) {
  const running = promisify(execFile)(command, args, { cwd, env });
  running.child.stdin.end();
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** A repository of the checkout as it stands. Packing rebuilds `dist`, which other tests may be using. */
export async function copyCheckout(folder: string) {
  const listed = await run(
    projectPath(''),
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of listed.split('\0').filter((file) => file && existsSync(projectPath(file))))
    cpSync(projectPath(file), join(folder, file));
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '--all');
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(folder, 'git', ...settings.flatMap((each) => ['-c', each]), 'commit', '--message', 'Copy');
  symlinkSync(projectPath('node_modules'), join(folder, 'node_modules'));
}

export async function installInEmptyFolder(folder: string, source: string) {
  mkdirSync(folder);
  // Without one, npm would install into any project above this folder.
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
}

/** Runs `npx duelhall` until the test ends, and gives its address. */
export function serveWithNpx(cwd: string) {
  const args = ['--no', '--', 'duelhall', '--host', '127.0.0.1', '--port', '0'];
  // In a group of its own, because the server is npx's grandchild.
  const child = spawn('npx', args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    // Only npx is told. The pipe closes once the server has stopped too.
    child.kill('SIGTERM');
    const hasStopped = await Promise.race([closed, sleep(30_000, false, { ref: false })]);
    if (!hasStopped) process.kill(-child.pid, 'SIGKILL');
    expect(hasStopped, 'SIGTERM to npx stops the server').toBeTruthy();
  });
  return new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).once('line', (line) => resolve(/http:\S+/.exec(line)?.[0]));
    closed.then(() => reject(new Error('The server ended.')));
  });
}
