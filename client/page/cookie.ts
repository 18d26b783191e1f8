import { TOKEN_HEADER } from '../../shared/protocol/people.js';

export const COOKIE_ROUTE = 'api/me/cookie';

/** Gives the cookie this token, or renews it. False if the token has been signed out. */
export async function keepInCookie(token: string): Promise<boolean> {
  const response = await fetch(COOKIE_ROUTE, {
    method: 'POST',
    headers: { [TOKEN_HEADER]: token },
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  return answer?.error?.reason !== 'signed_out';
}
