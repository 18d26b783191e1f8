import { UserError } from '../server/base/errors.js';
import { STOP_WITHIN_MS } from '../server/base/settings.js';
import { Worker } from '../server/workers/worker.js';
import { createLogger } from './logger.js';
import { outliveOutput } from './output.js';
import { type ServeFlags, startServer } from './start-server.js';

// One of the processes that `--workers` starts.

outliveOutput();
const worker = new Worker(stop);
// Ctrl-C and systemd signal every process at once.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);

const starting = worker
  .settings<ServeFlags>()
  .then(async (flags) => startServer(flags, await createLogger(flags.logLevel), worker));

function stop(): void {
  setTimeout(() => process.exit(0), STOP_WITHIN_MS);
  void starting.then(({ close }) => close()).finally(() => process.exit(0));
}

try {
  const { close: _close, ...ready } = await starting;
  await worker.ready(ready);
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  await worker.failed(error.message);
  process.exit(1);
}
