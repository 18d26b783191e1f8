import { z } from 'zod';
import type { Progress } from '../../shared/protocol/people.js';

export const PROGRESS_LIMITS = { keys: 32, numbers: 4000 } as const;
const LONGEST_LIST = 1000;

const countSchema = z.int().min(0);

export const progressSchema = z.record(
  z.string().regex(/^[a-z][\w.-]{0,39}$/),
  z.union([countSchema, z.array(countSchema).max(LONGEST_LIST)]),
);

/** The same whichever device writes first, and however often. A list keeps its highest numbers, and outranks a lone one. */
export function mergeProgress(one: Progress, other: Progress): Progress {
  const merged = new Map<string, Progress[string]>();
  for (const [key, value] of [...Object.entries(one), ...Object.entries(other)]) {
    const both = [merged.get(key) ?? 0, value];
    const lists = both.filter((each) => Array.isArray(each));
    merged.set(
      key,
      lists.length > 0
        ? [...new Set(lists.flat())].sort((a, b) => a - b).slice(-LONGEST_LIST)
        : Math.max(...both.flat()),
    );
  }
  return Object.fromEntries(merged);
}

export function isWithinLimits(progress: Progress): boolean {
  const values = Object.values(progress);
  return values.length <= PROGRESS_LIMITS.keys && values.flat().length <= PROGRESS_LIMITS.numbers;
}
