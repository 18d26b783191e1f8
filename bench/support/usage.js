import { readdirSync, readFileSync } from 'node:fs';
import { sum } from './statistics.js';
import { waitFor } from './waiting.js';

/** The environment for a server whose memory is to be read. */
export const PROBED = { NODE_OPTIONS: `--import=${new URL('probe.js', import.meta.url)}` };

/** `process.memoryUsage()` in a server that was started with `PROBED`, after a full collection. */
export async function memoryOf(server) {
  const start = server.output.length;
  const reading = () => /^memory (.*)\n/m.exec(server.output.slice(start))?.[1];
  server.child.kill('SIGUSR2');
  await waitFor('a reading of memory', reading);
  return JSON.parse(reading());
}

/** The time that all of a process's threads have spent on a core, in the kernel too. Linux only. */
export function cpuMsOf(pid) {
  const nanoseconds = (thread) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10);
  return sum(readdirSync(`/proc/${pid}/task`).map(nanoseconds)) / 1e6;
}
