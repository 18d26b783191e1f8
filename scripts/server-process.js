import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const DUELHALL = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

/**
 * A server as a process of its own, on loopback: the built duelhall, or any script that takes `--host` and
 * `--port` and prints its address first. Nothing runs until `start`.
 */
export function serverProcess({ script = DUELHALL, flags = [], env = {} } = {}) {
  const server = {
    url: '',
    output: '',
    child: null,
    /** Starts it, on the same port as before if it has run already. */
    async start() {
      const port = server.url ? new URL(server.url).port : '0';
      const child = spawn(process.execPath, [script, '--host', '127.0.0.1', '--port', port, ...flags], {
        env: { ...process.env, ...env },
      });
      server.child = child;
      const endWithUs = () => child.kill('SIGKILL');
      process.once('exit', endWithUs);
      child.once('exit', () => process.off('exit', endWithUs));
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (chunk) => (server.output += chunk));
      server.url = await new Promise((resolve, reject) => {
        createInterface(child.stdout).once('line', (line) => resolve(/http:\S+/.exec(line)?.[0]));
        child.once('close', () => reject(new Error(`The server ended:\n${server.output}`)));
      });
    },
    isRunning: () => server.child?.exitCode === null && server.child.signalCode === null,
    async kill(signal = 'SIGKILL') {
      if (!server.isRunning()) return;
      server.child.kill(signal);
      await once(server.child, 'exit');
    },
    json: async (path) => (await fetch(server.url + path)).json(),
    text: async (path) => (await fetch(server.url + path)).text(),
  };
  return server;
}
