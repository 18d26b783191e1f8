import { TOKEN_HEADER } from '../../shared/protocol/people.js';
import type { GameName } from '../../shared/room/game.js';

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

// A browser may forbid or fill its storage. The page then works on, and remembers only until it is closed.
const unsaved = new Map<string, unknown>();

/** A season's member, signed in with their code, or a guest, who has neither. */
export interface TabMember {
  season: string;
  member?: number;
  code?: string;
}

function inTab(key: string): string | null {
  try {
    return sessionStorage.getItem(`duelhall:${key}`);
  } catch {
    return null;
  }
}

/** While a member is signed in, the tab is a person of its own and keeps all to itself, so nobody carries on as the one before. */
export const TAB_MEMBER: TabMember | null = JSON.parse(inTab('member') ?? 'null');

export const shelf = (): Storage => (TAB_MEMBER ? sessionStorage : localStorage);

export function recall<Value>(key: string, fallback: Value): Value {
  if (unsaved.has(key)) return unsaved.get(key) as Value;
  try {
    return JSON.parse(shelf().getItem(`duelhall:${key}`) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets the key. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) shelf().removeItem(`duelhall:${key}`);
    else shelf().setItem(`duelhall:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    if (value !== null) unsaved.set(key, value);
  }
}

/** A seek belongs to its tab, and goes when that is closed. */
export const keptSeek = (): string | null => inTab('seek');

/** Whether a reload would forget something. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Tells of each change that another tab makes. Gives the function that stops listening. */
export function onChangeElsewhere(key: string, listener: () => void): () => void {
  const hear = (event: StorageEvent): void => void (event.key === `duelhall:${key}` && listener());
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}

export interface Visit {
  room: string;
  game: GameName;
  role: 'Host' | 'Player' | 'Watcher';
  at: number;
}

const VISITS_KEPT = 12;

/** The rooms that this browser has been in, the latest first. */
export function visits(): Visit[] {
  return recall<Visit[]>('visits', []);
}

export function recordVisit(visit: Visit): void {
  remember('visits', [visit, ...visits().filter(({ room }) => room !== visit.room)].slice(0, VISITS_KEPT));
}

export function forgetVisit(code: string): void {
  remember(
    'visits',
    visits().filter(({ room }) => room !== code),
  );
}
