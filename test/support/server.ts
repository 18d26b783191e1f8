import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { projectPath } from './samples.js';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'duelhall-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built server as a process of its own, on loopback. It ends with the test. */
export async function spawnServer({ flags = [] as string[], env = {} } = {}) {
  const data = scratchFolder();
  const server = {
    data,
    url: '',
    output: '',
    child: null,
    /** Starts it, on the same port and data as before if it has run already. */
    async start() {
      const port = server.url ? new URL(server.url).port : '0';
      const command = [
        projectPath('dist/server/cli/main.js'),
        '--host',
        '127.0.0.1',
        '--port',
        port,
        '--data',
        data,
      ];
      const child = spawn(process.execPath, [...command, ...flags], { env: { ...process.env, ...env } });
      server.child = child;
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (chunk) => (server.output += chunk));
      server.url = await new Promise((resolve, reject) => {
        createInterface(child.stdout).once('line', (line) => resolve(/http:\S+/.exec(line)?.[0]));
        child.once('close', () => reject(new Error(`The server ended:\n${server.output}`)));
      });
    },
    async kill(signal = 'SIGKILL') {
      const { child } = server;
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      await once(child, 'exit');
    },
    json: async (path: string) => (await fetch(server.url + path)).json(),
    text: async (path: string) => (await fetch(server.url + path)).text(),
  };
  onTestFinished(() => server.kill());
  await server.start();
  return server;
}
