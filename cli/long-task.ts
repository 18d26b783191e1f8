import { constants } from 'node:os';
import { minutesAndSeconds } from '../shared/words/format.js';
import { EXIT_SIGNAL } from './programs/process-family.js';

// What a command that runs for long needs: a tidy stop, and a progress bar.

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

export interface Progress {
  /** `note` follows the count. */
  advance(note?: string): void;
  /** Wipes the bar. */
  stop(): void;
}

/** A bar on standard error, if that is a terminal. `total` is a mere bound unless `isExact`. */
export async function showProgress(what: string, total: number, isExact = true): Promise<Progress> {
  if (!process.stderr.isTTY || total === 0) return { advance(): void {}, stop(): void {} };
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: `[{bar}] {value}${isExact ? '/' : ' of at most '}{total} ${what}{note}`,
    barsize: 24,
    barCompleteChar: '#',
    barIncompleteChar: '.',
    clearOnComplete: true,
    // The library otherwise turns the terminal's wrapping off, and a kill would leave it so.
    linewrap: true,
  });
  const startedAt = performance.now();
  let done = 0;
  bar.start(total, 0, { note: '' });
  return {
    advance(note): void {
      const secondsLeft = Math.ceil(((performance.now() - startedAt) * (total - ++done)) / done / 1000);
      bar.update(done, { note: note ?? (isExact ? `, about ${minutesAndSeconds(secondsLeft)} left` : '') });
    },
    stop: () => bar.stop(),
  };
}
