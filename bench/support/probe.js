// Preloaded into a server under test. On SIGUSR2 it prints its memory after a full collection.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  process.on('SIGUSR2', () => {
    collect();
    collect();
    console.log(`memory ${JSON.stringify(process.memoryUsage())}`);
  });
}
