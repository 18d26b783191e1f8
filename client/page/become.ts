import type { Credentials } from '../../shared/protocol/people.js';
import { keepInCookie, remember, TAB_MEMBER } from './storage.js';

const PERSONAL_KEYS = [
  'token',
  'name-unsent',
  'visits',
  'progress',
  'progress-unsent',
  'daily-0',
  'daily-1',
  'run',
  'recovery',
];

/** Makes this browser somebody else, and reloads it. Its other tabs follow. */
export async function become({ token, name }: Credentials, wasSignedOut = false): Promise<void> {
  // A member's tab changes only itself.
  if (!TAB_MEMBER) await keepInCookie(token);
  // Erased first: if the storage is full, the next load must ask the cookie, and not find the old token.
  for (const key of PERSONAL_KEYS) remember(key, null);
  remember('signed-out', wasSignedOut);
  remember('name', name);
  remember('token', token);
  location.reload();
}
