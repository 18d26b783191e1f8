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
