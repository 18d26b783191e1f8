import { useLayoutEffect, useState } from 'preact/hooks';
import type { DemoProps } from '../room/view.js';

const RESULT_MS = 5000;

/** Counts a demonstration's steps from 1 to `last`, and ends it once the result has been seen. */
export function useDemoStep({ isStill, onEnd }: DemoProps, last: number, stepMs: number): number {
  const [step, setStep] = useState(isStill ? Math.floor(last / 3) + 1 : 1);
  useLayoutEffect(() => {
    if (isStill) return undefined;
    const timer = step < last ? setTimeout(() => setStep(step + 1), stepMs) : setTimeout(onEnd, RESULT_MS);
    return () => clearTimeout(timer);
  }, [step, isStill]);
  return step;
}
