import type { duelWords } from '../words/en/duel.js';

export const NORMAL_TICK_MS = 4000;
/** A class fields many more duelers than a bundled roster. */
export const SLOW_TICK_MS = 9000;

export const SPEEDS: [tickMs: number, name: keyof typeof duelWords.speeds][] = [
  [20_000, 'stately'],
  [SLOW_TICK_MS, 'slow'],
  [NORMAL_TICK_MS, 'normal'],
  [1500, 'fast'],
  [400, 'blitz'],
];
