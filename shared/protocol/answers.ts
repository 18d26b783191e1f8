import type { z } from 'zod';

export const ERROR_CODES = [
  'bad_request',
  'not_found',
  'forbidden',
  'stale',
  'seat_taken',
  'rate_limited',
  'unavailable',
  'internal',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

export interface Refusal {
  ok: false;
  error: { code: ErrorCode; message: string };
}

export type Answer<Fields = object> = ({ ok: true } & Fields) | Refusal;

export function refuse(code: ErrorCode, message: string): Refusal {
  return { ok: false, error: { code, message } };
}

export function isWorthRetrying(code: ErrorCode): boolean {
  return code === 'rate_limited' || code === 'unavailable';
}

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
