import type { Credentials } from '../../shared/protocol/people.js';
import { nickname } from '../../shared/room/people.js';
import { Hall } from '../hall.js';
import { newSecret } from '../link.js';
import type { Folds } from '../live-room.js';
import { fetchPatiently } from './fetching.js';
import { IS_PROJECTOR, SERVICE_URL } from './links.js';
import { COOKIE_ROUTE, keepInCookie, onChangeElsewhere, recall, remember, TAB_MEMBER } from './storage.js';

function recallOrMake(key: string, make: () => string): string {
  if (!recall(key, '')) remember(key, make());
  return recall(key, '');
}

/** Inside an app with its own login: what it calls this person, or ''. */
export const APP_USER: string | undefined =
  document.querySelector<HTMLMetaElement>('meta[name="user"]')?.content;

export function ownName(): string {
  return APP_USER || recallOrMake('name', () => nickname(Math.random));
}

export function setOwnName(name: string): void {
  remember('name', name);
  hall.setName(name);
  remember('name-unsent', true);
  void sendUnsentName();
}

async function sendUnsentName(): Promise<void> {
  if (!hasCookie || !recall('name-unsent', false)) return;
  await import('./identity.js')
    .then(async ({ sendOwnName }) => sendOwnName(await ownToken))
    .catch(() => undefined);
}

const hasCookie = !IS_PROJECTOR && !TAB_MEMBER && APP_USER === undefined;

/** A browser that has erased its storage may still have the server's cookie. Only a clear no makes a new person. */
async function tokenFromCookie(): Promise<string> {
  const response = await fetchPatiently(COOKIE_ROUTE);
  const { credentials }: { credentials?: Credentials | null } = await response.json().catch(() => ({}));
  if (credentials?.name) setOwnName(credentials.name);
  return recallOrMake('token', () => credentials?.token ?? newSecret());
}

/** The token stays in this browser and out of the address bar, so every tab is the same person and no link is. */
export const ownToken: string | Promise<string> =
  recall('token', '') || (hasCookie ? tokenFromCookie() : newSecret());

/** Filled by the page's entry, which names the games. */
export const folds: Folds = {};

/** A projector is nobody, even in the host's browser, so that nothing sealed is ever sent to it. */
export const hall: Hall = new Hall(
  SERVICE_URL,
  folds,
  IS_PROJECTOR ? { display: true } : { token: ownToken, name: ownName() },
);

async function checkToken(): Promise<void> {
  if (await keepInCookie(await ownToken)) return;
  const { become } = await import('./identity.js');
  await become({ token: newSecret(), name: null }, true);
}

if (hasCookie) {
  void checkToken();
  hall.onStatus((status) => status === 'online' && sendUnsentName());
  // Only a refused handshake closes the hall.
  hall.onStatus((status) => status === 'closed' && checkToken());
  // This tab's connection still has the old name.
  onChangeElsewhere('forgotten', () => location.reload());
  onChangeElsewhere(
    'token',
    async () => recall('token', await ownToken) !== (await ownToken) && location.reload(),
  );
}

hall.onStatus((status) => {
  if (status === 'closed')
    hall.link.untilOnline().catch(async ({ reason }) => {
      if (reason === 'blocked') (await import('./identity.js')).reloadWhenUnblocked(await ownToken);
    });
});

function wakeIfVisible(): void {
  if (!document.hidden) hall.wake();
}

document.addEventListener('visibilitychange', wakeIfVisible);
addEventListener('online', wakeIfVisible);
addEventListener('offline', wakeIfVisible);
addEventListener('pageshow', ({ persisted }) => persisted && wakeIfVisible());
