import type { Refusal } from '../../shared/protocol/answers.js';

export function messageOf(error: unknown): string {
  // Failing to reach every address of a host gives an error with no words of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The store could not be reached or written. Whether a write happened is unknown. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
}

/** Something the user can mend. The command line prints its message without a stack trace, and exits 1. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

/** A room that is sound, and that this server can't open. Whoever asks for it is told why. */
export class UnopenableRoom extends Error {
  override readonly name = 'UnopenableRoom';

  constructor(readonly refusal: Refusal) {
    super(refusal.error.message);
  }
}
