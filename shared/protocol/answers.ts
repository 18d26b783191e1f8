import { clientRefusalWords as words } from '../words/en/client-refusals.js';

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

export function isWorthRetrying(code: ErrorCode): boolean {
  return code === 'rate_limited' || code === 'unavailable';
}

/** The server said no, or the client was closed before it could answer. */
export class RefusedError extends Error {
  override readonly name = 'RefusedError';
  readonly code: ErrorCode;
  readonly reason: string;
  readonly params: Refusal['error']['params'];

  constructor({
    code,
    message,
    reason = code,
    params,
  }: Omit<Refusal['error'], 'reason'> & { reason?: string }) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.params = params;
  }
}

/** One that the library makes without asking the server. */
export function ownRefusal(code: ErrorCode, reason: Exclude<keyof typeof words, 'other_game'>): RefusedError {
  return new RefusedError({ code, reason, message: words[reason] });
}

export function otherGameRefusal(params: Parameters<typeof words.other_game>[0]): RefusedError {
  return new RefusedError({
    code: 'bad_request',
    reason: 'other_game',
    message: words.other_game(params),
    params,
  });
}

/** False if the room refuses. Any other failure is thrown. */
export async function succeeds(sending: Promise<unknown>): Promise<boolean> {
  try {
    await sending;
    return true;
  } catch (error) {
    if (error instanceof RefusedError && error.code !== 'unavailable' && error.code !== 'internal')
      return false;
    throw error;
  }
}
