import type { Credentials } from '../../shared/protocol/people.js';
import { askRoute } from '../routes.js';
import { SERVICE_URL } from './links.js';
import { keepInCookie, recall, remember, TAB_MEMBER } from './storage.js';

// What few visits need for the person at this browser: to become somebody else, to save a name, or to wait out a block.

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

/** Has the server keep the name that was chosen here, for the person's other devices. The next page tries again if this fails. */
export async function sendOwnName(token: string): Promise<void> {
  const name = recall('name', '');
  await askRoute(SERVICE_URL, token, 'POST', 'me/name', { name });
  if (recall('name', '') === name) remember('name-unsent', null);
}

const ASK_EVERY_MS = 5000;

/** A block closes the page's connection for good, so the page starts again once it is lifted. */
export function reloadWhenUnblocked(token: string): void {
  const ask = (): Promise<void> =>
    askRoute(SERVICE_URL, token, 'GET', 'me').then(
      () => location.reload(),
      () => undefined,
    );
  setInterval(() => document.hidden || ask(), ASK_EVERY_MS);
}
