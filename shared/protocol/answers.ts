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
