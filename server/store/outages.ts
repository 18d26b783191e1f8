import type { Outage } from './store.js';

/** A silence longer than this is an outage: the store was away, or every server was stopped or frozen. */
export const TOLERANCE_MS = 2000;

/** How much of the time since then was outage. `outages` are in order. */
export function lostSince(outages: readonly Outage[], time: number): number {
  let lost = 0;
  for (let index = outages.length - 1; index >= 0; index--) {
    const { from, to } = outages[index] as Outage;
    if (to <= time) break;
    lost += to - Math.max(from, time);
  }
  return lost;
}
