import { fileURLToPath } from 'node:url';
import { range } from '../../dist/shared/lists.js';
import { serverProcess } from '../../scripts/server-process.js';
import { median } from '../support/statistics.js';
import { residentMbOf } from '../support/usage.js';
import { now } from './load-process.js';
import { newSqliteStore } from './new-stores.js';

const STARTS = 9;

/** From the command to its first answer, in turn with a server that has only express and socket.io. */
export async function start() {
  const store = newSqliteStore();
  const sides = Object.entries({
    ours: { flags: store.flags },
    bare: { script: fileURLToPath(new URL('bare-server.js', import.meta.url)) },
  }).map(([name, settings]) => ({ name, server: serverProcess(settings), times: [], sizes: [] }));
  for (const _ of range(STARTS))
    for (const { server, times, sizes } of sides) {
      const startedAt = now();
      await server.start();
      if ((await server.text('/healthz')) !== 'ok\n') throw new Error('The server is not ready.');
      times.push(now() - startedAt);
      sizes.push(residentMbOf(server.child.pid));
      await server.kill();
    }
  store.remove();
  return Object.fromEntries(
    sides.flatMap(({ name, times, sizes }) => [
      [`${name}Ms`, median(times)],
      [`${name}Mb`, median(sizes)],
    ]),
  );
}
