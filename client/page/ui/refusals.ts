import type { RefusedError } from '../../../shared/protocol/answers.js';
import type { Reason } from '../../../shared/protocol/refusals.js';
import { describeProblems, type Problem } from '../../../shared/text/reading.js';
import { refusalWords } from '../../../shared/words/en/refusals.js';

// Fetched at the first refusal, since most visits meet none.

/** A refusal in the catalogue's words. An added game's brings its own. */
export function describeRefusal(error: Error): string {
  const { reason, params, message } = error as RefusedError;
  if (!Object.hasOwn(refusalWords, reason)) return message;
  const words = refusalWords[reason as Reason];
  if (typeof words === 'string') return words;
  // An added game may use a known reason without its values.
  if (!params) return message;
  return reason === 'bad_file'
    ? describeProblems(params.problems as Problem[], params.count as number)
    : words(params as never);
}
