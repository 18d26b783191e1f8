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
