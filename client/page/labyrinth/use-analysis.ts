import { useEffect, useState } from 'preact/hooks';
import { SERVICE_URL } from '../links.js';
import type { Report, Tasks } from './analysis-worker.js';

type Outcome<Kind extends keyof Tasks> = Report<Kind> & { hasFailed?: boolean };

/** Runs a task on a worker. A new task stops the old one, and null runs none. */
export function useAnalysis<Kind extends keyof Tasks>(kind: Kind, task: Tasks[Kind] | null): Outcome<Kind> {
  const key = task && JSON.stringify({ kind, ...task });
  const [latest, setLatest] = useState<{ key: string; outcome: Outcome<Kind> }>();
  useEffect(() => {
    if (!key) return undefined;
    const worker = new Worker(`${SERVICE_URL}/assets/analysis-worker.js`, { type: 'module' });
    worker.onmessage = ({ data }): void => setLatest({ key, outcome: data });
    worker.onerror = (): void => setLatest({ key, outcome: { progress: 0, hasFailed: true } });
    worker.postMessage(JSON.parse(key));
    return () => worker.terminate();
  }, [key]);
  return latest?.key === key ? latest.outcome : { progress: 0 };
}
