import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { onChangeElsewhere, recall, remember } from '../storage.js';

export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

/** Draws again every `intervalMs`, or not at all for null. */
export function useTicking(intervalMs: number | null): void {
  const redraw = useRedraw();
  useEffect(() => {
    if (intervalMs === null) return undefined;
    const timer = setInterval(redraw, intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs, redraw]);
}

/** On a phone the game is above the panel, where one who has scrolled down would miss a new stage of it. */
export function useTopAtEach(stage: unknown): void {
  useLayoutEffect(() => void scrollTo({ top: 0 }), [stage]);
}

/** State that this browser keeps, and its tabs share. */
export function useRemembered<Value>(key: string, fallback: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall(key, fallback));
  useLayoutEffect(() => onChangeElsewhere(key, () => setValue(recall(key, fallback))), [key]);
  const change = (next: Value): void => {
    remember(key, next);
    setValue(next);
  };
  return [value, change];
}

/** Runs one action at a time, so that a request is not sent again while it awaits its answer. */
export function useBusy(): [isBusy: boolean, run: (action: () => Promise<unknown>) => void] {
  const busy = useRef(false);
  const redraw = useRedraw();
  const run = (action: () => Promise<unknown>): void => {
    if (busy.current) return;
    busy.current = true;
    redraw();
    void action().finally(() => {
      busy.current = false;
      redraw();
    });
  };
  return [busy.current, run];
}
