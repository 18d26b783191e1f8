import type { Progress } from 'duelhall/person';
import { hall, me, onChangeElsewhere, recall, remember, useRedraw } from 'duelhall/view';
import { useLayoutEffect } from 'preact/hooks';
import { type Achieved, achievedIn } from './achieved.js';

/** The server's last word, and what it has yet to confirm. */
const KEPT = 'progress';
const UNSENT = 'progress-unsent';

const listeners = new Set<() => void>();
const unsent = (): Progress[] => recall(UNSENT, []);

function store(key: string, value: unknown): void {
  remember(key, value);
  for (const listener of listeners) listener();
}

/** Adding twice does no harm, so tabs needn't agree on who sends. What fails is sent at the next chance. */
async function synchronize(): Promise<void> {
  try {
    if (unsent().length === 0) store(KEPT, (await me.profile()).progress);
    for (const more of unsent()) {
      store(KEPT, await me.addProgress(more));
      store(
        UNSENT,
        unsent().filter((each) => JSON.stringify(each) !== JSON.stringify(more)),
      );
    }
  } catch {}
}

/** In turn, so that an older answer never replaces a newer. */
let queue = Promise.resolve();
function synchronizeSoon(): void {
  queue = queue.then(synchronize);
}

export function addProgress(more: Progress): void {
  store(UNSENT, [...unsent(), more]);
  synchronizeSoon();
}

/** What this person has done on any device, with what this one couldn't send yet. */
export function useAchieved(): Achieved {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    listeners.add(redraw);
    synchronizeSoon();
    // Another device may have solved today's puzzle meanwhile.
    const synchronizeIfSeen = (): void => void (document.hidden || synchronizeSoon());
    document.addEventListener('visibilitychange', synchronizeIfSeen);
    const stops = [
      () => document.removeEventListener('visibilitychange', synchronizeIfSeen),
      () => listeners.delete(redraw),
      hall.onStatus((status) => status === 'online' && unsent().length > 0 && synchronizeSoon()),
      ...[KEPT, UNSENT].map((key) => onChangeElsewhere(key, redraw)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [redraw]);
  return achievedIn([recall(KEPT, {}), ...unsent()]);
}
