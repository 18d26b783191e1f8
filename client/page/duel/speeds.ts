export const NORMAL_TICK_MS = 4000;

export const SPEEDS: [tickMs: number, label: string][] = [
  [9000, 'Slow'],
  [NORMAL_TICK_MS, 'Normal'],
  [1500, 'Fast'],
  [400, 'Blitz'],
];
