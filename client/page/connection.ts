import { nickname } from '../../shared/nicknames.js';
import { connect, type Hall } from '../index.js';
import { newSecret } from '../secrets.js';
import { IS_PROJECTOR, SERVICE_URL } from './links.js';
import { recall, remember } from './storage.js';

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
}

/** The token stays in this browser and out of the address bar, so every tab is the same person and no link is. */
const identity = { token: recallOrMake('token', newSecret), name: ownName() };

/** A projector is nobody, even in the host's browser, so that nothing sealed is ever sent to it. */
export const hall: Hall = connect(SERVICE_URL, IS_PROJECTOR ? { display: true } : identity);

function wakeIfVisible(): void {
  if (!document.hidden) hall.wake();
}

document.addEventListener('visibilitychange', wakeIfVisible);
addEventListener('online', wakeIfVisible);
addEventListener('offline', wakeIfVisible);
addEventListener('pageshow', ({ persisted }) => persisted && wakeIfVisible());
