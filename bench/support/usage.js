import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from './statistics.js';
import { temporaryFolder } from './stores.js';
import { waitFor } from './waiting.js';

const TICK_MS = 10;
const folder = temporaryFolder().path;

/** The environment for a server whose memory or writes are to be read. */
export const PROBED = {
  NODE_OPTIONS: `--import=${new URL('probe.js', import.meta.url)}`,
  PROBE_FOLDER: folder,
};

/** Empty for a process or thread that has just ended. Linux only. */
function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

export const childrenOf = (pid) =>
  readProc(`${pid}/task/${pid}/children`).split(' ').filter(Boolean).map(Number);

/** What the probe reports at a signal, from a server and each of its workers. */
function askProbes({ child }, signal, name) {
  return Promise.all(
    [child.pid, ...childrenOf(child.pid)].map(async (pid) => {
      const file = join(folder, `${name}-${pid}`);
      rmSync(file, { force: true });
      process.kill(pid, signal);
      await waitFor(`a report of ${name}`, () => existsSync(file));
      return JSON.parse(readFileSync(file, 'utf8'));
    }),
  );
}

/** `process.memoryUsage()` in a server that was started with `PROBED`, after a full collection. */
export async function memoryOf(server) {
  const readings = await askProbes(server, 'SIGUSR2', 'memory');
  return Object.fromEntries(
    Object.keys(readings[0]).map((key) => [key, sum(readings.map((each) => each[key]))]),
  );
}

/** Gives a function that stops, and gives each write to a client since as `{socket, at}`, in order of time. */
export async function noteWrites(servers) {
  const toggle = async () =>
    (await Promise.all(servers.map((each) => askProbes(each, 'SIGWINCH', 'writes')))).flat();
  await toggle();
  return async () =>
    (await toggle())
      .flatMap((noted, index) =>
        noted.flatMap((number, place) =>
          place % 2 ? [] : { socket: `${index} ${number}`, at: noted[place + 1] },
        ),
      )
      .sort((one, other) => one.at - other.at);
}

export const residentMbOf = (pid) => Number(/VmRSS:\s*(\d+)/.exec(readProc(`${pid}/status`))[1]) * 1.024e-3;

/** The time that a process's threads and children have spent on a core, in the kernel too. */
export function cpuMsOf(pid) {
  const threads = existsSync(`/proc/${pid}`) ? readdirSync(`/proc/${pid}/task`) : [];
  const nanoseconds = threads.map(
    (thread) => Number.parseInt(readProc(`${pid}/task/${thread}/schedstat`), 10) || 0,
  );
  const ticksOfEnded = readProc(`${pid}/stat`).split(') ').at(-1).split(' ').slice(13, 15).map(Number);
  return sum(nanoseconds) / 1e6 + TICK_MS * sum(ticksOfEnded) + sum(childrenOf(pid).map(cpuMsOf));
}
