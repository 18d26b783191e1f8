import { spawn } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/local-postgres.js';
import { CLI_PATH } from './cli.js';
import { projectPath } from './samples.js';
import { scratchFolder } from './server.js';

export const PAGES = [
  'README.md',
  ...readdirSync(projectPath('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

export const textOf = (page: string) => readFileSync(projectPath(page), 'utf8');

/** Every block of code in the manual that names its language. */
export const EXAMPLES = PAGES.flatMap((page) =>
  [...textOf(page).matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code),
);

/** The one example that has this text. */
export function example(text: string) {
  const found = EXAMPLES.filter((code) => code.includes(text));
  if (found.length !== 1) throw new Error(`${found.length} examples of the manual have ${text}`);
  return found[0];
}

/** A reader's own project, with duelhall installed. A free port stands in for those that the manual names. */
export async function readersProject() {
  const [folder, port] = [scratchFolder(), String(await freePort())];
  const write = (name: string, text: string) => {
    writeFileSync(join(folder, name), local(text));
    chmodSync(join(folder, name), 0o755);
  };
  const local = (text: string) =>
    text
      .replace(/\b(3000|8080)\b/g, port)
      .replaceAll('localhost', '127.0.0.1')
      .replaceAll('/var/lib/duelhall', 'duelhall-data');
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(projectPath(''), join(folder, 'node_modules/duelhall'));
  symlinkSync(projectPath('examples'), join(folder, 'examples'));
  for (const name of ['express', 'socket.io-client'])
    symlinkSync(projectPath(`node_modules/${name}`), join(folder, 'node_modules', name));
  write('package.json', '{"type": "module"}');
  writeFileSync(join(folder, 'npx'), `#!/bin/sh\nshift\nexec "${process.execPath}" "${CLI_PATH}" "$@"\n`, {
    mode: 0o755,
  });

  function start(script: string) {
    const env = {
      ...process.env,
      PATH: folder + delimiter + process.env.PATH,
      DUELHALL_HOST: '127.0.0.1',
      DUELHALL_PORT: port,
      XDG_STATE_HOME: folder,
      NO_COLOR: '1',
      FORCE_COLOR: undefined,
    };
    const child = spawn('sh', ['-ec', local(script)], { cwd: folder, env, detached: true, stdio: 'pipe' });
    const shell = { output: '', exit: new Promise((resolve) => child.on('exit', resolve)) };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (shell.output += text));
    child.stdin.end();
    onTestFinished(() => {
      try {
        process.kill(-child.pid, 'SIGKILL');
      } catch {
        // The whole group has ended.
      }
    });
    return {
      ...shell,
      prints: (text: string | RegExp) => expect.poll(() => shell.output).toMatch(text),
      shell,
    };
  }

  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    write,
    start,
    /** Runs a script to its end, which must be a success, and gives all that it printed. */
    async run(script: string) {
      const { exit, shell } = start(`{\n${script}\n} > .printed 2>&1`);
      const code = await exit;
      const printed = readFileSync(join(folder, '.printed'), 'utf8') + shell.output;
      expect(code, printed).toBe(0);
      return printed;
    },
    async serve(script = 'npx duelhall', path = '') {
      start(script);
      await expect.poll(async () => (await fetch(`${url}${path}/healthz`)).status).toBe(200);
    },
  };
}
