import type { z } from 'zod';
import { describeProblems, type Problem } from '../text/reading.js';
import { refusalWords } from '../words/en/refusals.js';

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
  error: {
    code: ErrorCode;
    /** In English. */
    message: string;
    /** A stable name for the cause, by which a page chooses its own words. */
    reason: string;
    params?: Record<string, unknown>;
  };
}

export type Answer<Fields = object> = ({ ok: true } & Fields) | Refusal;

export function refuse(
  code: ErrorCode,
  reason: string,
  message: string,
  params?: Record<string, unknown>,
): Refusal {
  return { ok: false, error: { code, message, reason, ...(params && { params }) } };
}

type Words = typeof refusalWords;
export type Reason = keyof Words;
type ParamsOf<Name extends Reason> = Words[Name] extends (params: infer Params) => string ? [Params] : [];

/** A refusal whose words are in the catalogue. */
export function refuseFor<Name extends Reason>(
  code: ErrorCode,
  reason: Name,
  ...[params]: ParamsOf<Name>
): Refusal {
  const words: string | ((params: never) => string) = refusalWords[reason];
  const message = typeof words === 'string' ? words : words(params as never);
  return refuse(code, reason, message, params as Record<string, unknown> | undefined);
}

const PROBLEMS_SENT = 20;

export function refuseFile(problems: readonly Problem[]): Refusal {
  const params = { problems: problems.slice(0, PROBLEMS_SENT), text: describeProblems(problems) };
  return refuseFor('bad_request', 'bad_file', params);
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
  return refuseFor('bad_request', 'bad_fields', { causes: causes.join('; ') });
}
