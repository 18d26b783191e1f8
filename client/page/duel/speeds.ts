export const NORMAL_TICK_MS = 4000;
/** A class fields many more duelers than a bundled roster. */
export const SLOW_TICK_MS = 9000;

export const SPEEDS: [tickMs: number, label: string][] = [
  [20_000, 'Stately'],
  [SLOW_TICK_MS, 'Slow'],
  [NORMAL_TICK_MS, 'Normal'],
  [1500, 'Fast'],
  [400, 'Blitz'],
];
