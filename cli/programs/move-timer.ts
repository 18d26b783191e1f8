import type { ThreadUse } from './process-family.js';

type Use = ReadonlyMap<number, ThreadUse>;

/** Time is counted in ticks of our own timer, so that none is charged while we are held up ourselves. */
const TICK_MS = 10;

/** However busy the machine, no move takes longer. */
export function hardLimitMs(allowedMs: number): number {
  return 5 * allowedMs + 5000;
}

/**
 * How much of `elapsedMs` was the program's own. One that is at work is charged what its busiest thread has run.
 * One that sleeps is charged all but its waits for a core. Those can't serve for both: a wait is counted once it is over.
 */
export function chargedMs(elapsedMs: number, before: Use, now: Use): number {
  let [ranMs, queuedMs, isBusy] = [0, 0, false];
  for (const [id, thread] of now) {
    ranMs = Math.max(ranMs, thread.ranMs - (before.get(id)?.ranMs ?? 0));
    queuedMs += thread.queuedMs - (before.get(id)?.queuedMs ?? 0);
    isBusy ||= thread.isBusy;
  }
  return isBusy ? ranMs : Math.max(ranMs, elapsedMs - queuedMs);
}

/** Calls `onOut` once a program has had its time. Gives the function that cancels it. */
export function startMoveTimer(allowedMs: number, readUse: () => Use, onOut: () => void): () => void {
  let before: Use | undefined;
  let verdict: NodeJS.Immediate | undefined;
  let elapsedMs = 0;
  let lookAtMs = allowedMs;
  const ticks = setInterval(() => {
    // The first tick is free, so that a prompt answer costs no reading at all.
    if (!before) {
      before = readUse();
      return;
    }
    elapsedMs += TICK_MS;
    if (elapsedMs < lookAtMs) return;
    const leftMs = Math.min(
      allowedMs - chargedMs(elapsedMs, before, readUse()),
      hardLimitMs(allowedMs) - elapsedMs,
    );
    lookAtMs = elapsedMs + leftMs;
    if (leftMs > 0) return;
    clearInterval(ticks);
    // The pipes are read first, so an answer that is waiting there counts.
    verdict = setImmediate(onOut);
  }, TICK_MS);
  return () => {
    clearInterval(ticks);
    clearImmediate(verdict);
  };
}
