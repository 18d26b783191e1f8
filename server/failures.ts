import { type Refusal, refuse } from '../shared/protocol/answers.js';
import { StoreError } from './errors.js';
import type { Services } from './services.js';

export function reportFailure(error: unknown, task: string, { clock, logger }: Services): void {
  if (error instanceof StoreError) clock.noteFailure(error);
  else logger.error({ err: error, task }, 'A task failed');
}

/** What a client is told of an error in serving it. The cause goes to the log. */
export function refusalFor(error: unknown, request: string, services: Services): Refusal {
  reportFailure(error, request, services);
  return error instanceof StoreError
    ? refuse('unavailable', "The server can't use its store just now. Try again.")
    : refuse('internal', 'The server failed at that request. Its log has the cause.');
}
