import { SERVICE_URL } from 'duelhall/view';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Report, Tasks } from './analysis-worker.js';

/** `isUnfetched` lasts only until the worker's code has come. */
type Outcome<Kind extends keyof Tasks> = Report<Kind> & { isUnfetched?: boolean };

const RETRY_MS = 1000;
/** A worker reports as soon as it has its task, so one that is silent this long is stuck on a dead connection. */
const SILENCE_MS = 10_000;

/** A worker with nothing to do. It is kept, since starting another takes the network. */
let spare: Worker | undefined;

function startWorker(): Worker {
  const worker = new Worker(`${SERVICE_URL}/assets/analysis-worker.js`, { type: 'module' });
  worker.addEventListener('error', () => {
    if (spare === worker) spare = undefined;
  });
  return worker;
}

/** Runs a task on a worker. A new task stops the old one, and null runs none. */
export function useAnalysis<Kind extends keyof Tasks>(kind: Kind, task: Tasks[Kind] | null): Outcome<Kind> {
  const key = task && JSON.stringify({ kind, ...task });
  const [latest, setLatest] = useState<{ key: string; outcome: Outcome<Kind> }>();
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    spare ??= startWorker();
    if (!key) return undefined;
    const worker = spare;
    spare = undefined;
    let isDone = false;
    const retryIn = (ms: number): ReturnType<typeof setTimeout> => setTimeout(() => setTries(tries + 1), ms);
    let retry = retryIn(SILENCE_MS);
    worker.onmessage = ({ data }): void => {
      clearTimeout(retry);
      isDone = 'finding' in data;
      setLatest({ key, outcome: data });
    };
    worker.onerror = (): void => {
      clearTimeout(retry);
      retry = retryIn(RETRY_MS);
      setLatest({ key, outcome: { progress: 0, isUnfetched: true } });
    };
    worker.postMessage(JSON.parse(key));
    return () => {
      clearTimeout(retry);
      if (isDone) spare ??= worker;
      if (spare !== worker) worker.terminate();
    };
  }, [key, tries]);
  return latest?.key === key ? latest.outcome : { progress: 0 };
}
