import { SERVICE_URL, SHARE_URL } from '../links.js';
import { recall, remember } from '../storage.js';

/** The server can't show a secret again, so the device that made it keeps it. */
interface OwnRecovery {
  secret: string;
  madeAt: number | null;
}

export const ownRecovery = (): OwnRecovery | null => recall<OwnRecovery | null>('recovery', null);
export const keepRecovery = (recovery: OwnRecovery): void => remember('recovery', recovery);

/** The secret rides in the fragment, which reaches no server log. */
export const recoveryLink = (secret: string): string => `${SHARE_URL ?? SERVICE_URL}/me#recover=${secret}`;
export const secretInAddress = (): string | null =>
  new URLSearchParams(location.hash.slice(1)).get('recover');

// Each in an order in which the first match is right: Edge also says Chrome, and Android also says Linux.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

/** "Safari, iPhone": enough to tell one's own devices apart. */
export function deviceLabel(): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((signs) => Object.entries(signs).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [])
    .join(', ');
}
