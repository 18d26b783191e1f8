import type { z } from 'zod';
import { type Answer, refuse } from './answers.js';

const ISSUES_SHOWN = 3;

/** Checks input from outside. The refusal names each field at fault. */
export function check<Value>(schema: z.ZodType<Value>, input: unknown): Answer<{ value: Value }> {
  const result = schema.safeParse(input);
  if (result.success) return { ok: true, value: result.data };
  const causes = result.error.issues
    .slice(0, ISSUES_SHOWN)
    .map(({ path, message }) => `${path.length > 0 ? path.join('.') : 'payload'}: ${message}`);
  return refuse('bad_request', causes.join('; '));
}
