import { minutesAndSeconds } from '../shared/words/format.js';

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
