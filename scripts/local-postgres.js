import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** The folder with PostgreSQL's server programs, or undefined. Debian keeps them off the PATH. */
export function findPostgres() {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const { POSTGRES_BIN, PATH = '' } = process.env;
  const folders = POSTGRES_BIN
    ? [POSTGRES_BIN]
    : [...debian.map((version) => join(DEBIAN_VERSIONS, version, 'bin')), ...PATH.split(delimiter)];
  return folders.find((folder) =>
    ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))),
  );
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway PostgreSQL on loopback, in a temporary folder that `remove` erases. */
export async function startPostgres() {
  const programs = findPostgres();
  if (!programs)
    throw new Error('PostgreSQL was not found. Install it, or set POSTGRES_BIN to the folder with initdb.');
  const folder = mkdtempSync(join(tmpdir(), 'duelhall-postgres-'));
  const options = { ...unprivileged(), cwd: folder };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const setUp = ['-D', 'data', '-U', 'duelhall', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), setUp, options);
  const port = await freePort();
  let child;

  const postgres = {
    url: (database = 'postgres') => `postgres://duelhall@127.0.0.1:${port}/${database}`,
    pid: () => child.pid,
    async start() {
      const flags = [
        '-D',
        'data',
        '-h',
        '127.0.0.1',
        '-p',
        String(port),
        '-k',
        '',
        '-c',
        'shared_buffers=32MB',
      ];
      // In a group of its own, so that Ctrl-C reaches only its owner, who stops things in order.
      child = spawn(join(programs, 'postgres'), flags, {
        ...options,
        detached: true,
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      const endWithUs = () => child.kill('SIGQUIT');
      process.once('exit', endWithUs);
      child.once('exit', () => process.off('exit', endWithUs));
      let log = '';
      await new Promise((resolve, reject) => {
        child.stderr.on('data', (chunk) => {
          log = (log + chunk).slice(-4000);
          if (log.includes('ready to accept connections')) resolve();
        });
        child.once('exit', () => reject(new Error(`PostgreSQL stopped:\n${log}`)));
      });
    },
    /** As in a crash: nothing is tidied, and the next start has to recover. */
    async crash() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill('SIGQUIT');
      await once(child, 'exit');
    },
    async remove() {
      await postgres.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}
