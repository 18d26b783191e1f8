import { askRoute } from '../routes.js';
import { SERVICE_URL } from './links.js';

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
