import type { ErrorCode, Refusal } from '../shared/protocol/answers.js';

/** The server said no, or the client was closed before it could answer. */
export class RefusedError extends Error {
  override readonly name = 'RefusedError';
  readonly code: ErrorCode;

  constructor({ code, message }: Refusal['error']) {
    super(message);
    this.code = code;
  }
}
