import { isLoopbackHost } from '../../shared/hosts.js';

/** Where this page's service is, without a last slash. */
export const SERVICE_URL: string = document.baseURI.replace(/\/$/, '');

/** The service as others can reach it, or null if only this machine can. */
export const SHARE_URL: string | null =
  document.querySelector<HTMLMetaElement>('meta[name="share-url"]')?.content ||
  (isLoopbackHost(location.hostname) ? null : SERVICE_URL);

export function roomPath(code: string): string {
  return `r/${code}`;
}

export function sharedRoomLink(code: string): string {
  return `${SHARE_URL ?? SERVICE_URL}/${roomPath(code)}`;
}

/** `?game=N` on the page and on the routes alike. */
export function downloadPath(code: string, file: string, gameNumber: number): string {
  return `api/rooms/${code}/${file}?game=${gameNumber}`;
}

export function goTo(path: string): void {
  location.assign(`${SERVICE_URL}/${path}`);
}

export const IS_PROJECTOR: boolean = new URLSearchParams(location.search).get('view') === 'projector';

export function projectorPath(code: string): string {
  return `${roomPath(code)}?view=projector`;
}
