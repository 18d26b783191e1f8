import type { z } from 'zod';
import { describeProblems, type Problem } from '../text/reading.js';
import { refusalWords } from '../words/en/refusals.js';
import { type Answer, type ErrorCode, type Refusal, refuse } from './answers.js';

// Apart from answers.ts, so that a page loads these words only when it needs one.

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
  const params = {
    problems: problems.slice(0, PROBLEMS_SENT),
    count: problems.length,
    text: describeProblems(problems),
  };
  return refuseFor('bad_request', 'bad_file', params);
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
