import { constants } from 'node:os';
import { EXIT_SIGNAL } from './programs/process-family.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs a task that must tidy up when it is told to stop: by Ctrl-C, by `kill`, or by its terminal closing.
 * A second signal changes nothing, because npx passes on the one that the terminal has sent already.
 */
export async function interruptibly<Result>(task: (stop: AbortSignal) => Promise<Result>): Promise<Result> {
  const stopping = new AbortController();
  const stop = (signal: NodeJS.Signals): void => stopping.abort(signal);
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await task(stopping.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

/** The exit code of a command that was stopped by this signal, as a shell gives it. */
export function exitCodeAfter(stop: AbortSignal): number {
  return EXIT_SIGNAL + constants.signals[stop.reason as NodeJS.Signals];
}

/** For a task that has nothing to report when it is stopped. Exiting, unlike dying, ends its programs and removes its files. */
export function exitingIfStopped<Result>(task: () => Promise<Result>): Promise<Result> {
  return interruptibly((stop) => {
    stop.addEventListener('abort', () => process.exit(exitCodeAfter(stop)));
    return task();
  });
}
