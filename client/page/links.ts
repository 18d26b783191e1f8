import { isLoopbackHost } from '../../shared/room/code.js';

/** Where this page's service is, without a last slash. */
export const SERVICE_URL: string = document.baseURI.replace(/\/$/, '');

/** The service as others can reach it, or null if only this machine can. */
export const SHARE_URL: string | null =
  document.querySelector<HTMLMetaElement>('meta[name="share-url"]')?.content ||
  (isLoopbackHost(location.hostname) ? null : SERVICE_URL);

export function roomPath(code: string): string {
  return `r/${code}`;
}

/** Opens a room and takes a seat at its table, which the plain link never does. */
export function sittingPath(code: string): string {
  return `${roomPath(code)}#sit`;
}

/** Reads a value from the address's fragment and removes it, so that no reload or copied link repeats it. */
export function takeFromFragment(key: 'pass' | 'sit' | 'member'): string | null {
  const value = new URLSearchParams(location.hash.slice(1)).get(key);
  if (value !== null) history.replaceState(null, '', location.pathname + location.search);
  return value;
}

export function sharedRoomLink(code: string): string {
  return `${SHARE_URL ?? SERVICE_URL}/${roomPath(code)}`;
}

/** `?game=N` on the page and on the routes alike. */
export function downloadPath(code: string, file: string, gameNumber: number): string {
  const { lang } = document.documentElement;
  // Spreadsheets in Spain write 1,5 and those in Mexico 1.5, so the browser's region counts too.
  const language = navigator.languages.find((tag) => tag.startsWith(`${lang}-`) && tag.length < 7) ?? lang;
  return `api/rooms/${code}/${file}?game=${gameNumber}${file.endsWith('.csv') ? `&lang=${language}` : ''}`;
}

export function goTo(path: string): void {
  location.assign(`${SERVICE_URL}/${path}`);
}

/** Goes to another room without loading the page again, so that the connection and the speaker stay. */
export function showRoom(code: string): void {
  history.pushState(null, '', `${SERVICE_URL}/${roomPath(code)}`);
  dispatchEvent(new Event('popstate'));
}

const VIEW = new URLSearchParams(location.search).get('view');
/** A projector's view inside another site's page. */
export const IS_EMBED: boolean = VIEW === 'embed';
export const IS_PROJECTOR: boolean = IS_EMBED || VIEW === 'projector';

/** Whether this server has a use for a control. */
export function isOffered(control: 'report' | 'lobby'): boolean {
  return Boolean(document.querySelector(`meta[name="offers"][content~="${control}"]`));
}

export function projectorPath(code: string): string {
  return `${roomPath(code)}?view=${IS_EMBED ? VIEW : 'projector'}`;
}
