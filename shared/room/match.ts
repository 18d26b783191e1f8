import { z } from 'zod';
import type { Outcome } from './game.js';
import type { PersonId } from './people.js';

// A match is a room that another room makes. It has no host, so it must end by itself or by its maker's word.

export const firstMoveMsSchema = z
  .int()
  .min(100)
  .max(24 * 60 * 60_000)
  .default(60_000);

/** What any match's request may hold, beside its game's own fields. */
export const matchRequestSchema = z.object({
  firstMoveMs: firstMoveMsSchema,
  /** For each seat, one of the game's `levels` if the computer plays it. */
  computers: z.array(z.string().nullable()).default([]),
});

export const moveLimitsSchema = z.object({ firstMoveMs: z.int(), laterMoveMs: z.int() });
export type MoveLimits = z.infer<typeof moveLimitsSchema>;

/** `laterMoveMs` holds where no clock does, so that no round waits for ever. */
export function moveLimitsWith(firstMoveMs: number): MoveLimits {
  return { firstMoveMs, laterMoveMs: Math.max(firstMoveMs, 10 * 60_000) };
}

/** The maker's word that a match is over. If nobody scores, it is called off. */
export interface Ruling {
  type: 'ruling';
  scores: number[];
}

export function isRuling(message: unknown): message is Ruling {
  return (message as Ruling | null)?.type === 'ruling';
}

/** Those who didn't come score nothing, and the others win. */
export function noShowOutcome(people: readonly (PersonId | null)[], absent: PersonId[]): Outcome {
  const sides = people.map((person) => ({
    person,
    score: Number(person === null || !absent.includes(person)),
  }));
  return { reason: 'no_show', sides, absent };
}

export function ruledOutcome(people: readonly (PersonId | null)[], scores: readonly number[]): Outcome {
  const sides = people.map((person, side) => ({ person, score: scores[side] ?? 0 }));
  return { reason: scores.some(Boolean) ? 'ruling' : 'called_off', sides, absent: [] };
}
