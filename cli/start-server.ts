import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { LIMITS, type Limits } from '../server/base/settings.js';
import { BUNDLED_GAMES } from '../server/index.js';
import { OPTIONS } from '../server/options.js';
import { type RunningServer, type ServeOptions, serve } from '../server/serve.js';
import type { Worker } from '../server/workers/worker.js';
import { loadGame } from './load-file.js';

export type ServeFlags = ServeOptions & Limits & { logLevel: string; workers: number; game?: string[] };

export interface StartedServer extends RunningServer {
  /** The names of the added games that have no view. */
  unseen: string[];
}

export async function startServer(
  flags: ServeFlags,
  logger: Logger,
  worker?: Worker,
): Promise<StartedServer> {
  const given = (known: object): object =>
    Object.fromEntries(Object.entries(flags).filter(([name]) => name in known));
  const added = await Promise.all((flags.game ?? []).map(loadGame));
  const { port, host } = flags;
  const games = [...BUNDLED_GAMES, ...added];
  const server = await serve(
    { ...given(OPTIONS), port, host, limits: given(LIMITS), games, logger },
    { worker, use: 'serving alone' },
  );
  // On a large machine, V8 would let the heap grow to four times what is in use before collecting it.
  setFlagsFromString('--heap-growing-percent=50');
  return { ...server, unseen: added.flatMap(({ view, name }) => (view ? [] : name)) };
}
