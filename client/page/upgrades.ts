import { hall } from './connection.js';
import { hasUnsaved } from './storage.js';

// A tab can outlive the server that sent it: an upgrade changes the page's code, and a move changes its links.

const EDITION_TAGS = 'meta[name="build"], meta[name="offers"], meta[name="share-url"]';
const STILL_MS = 3000;
const LOOK_EVERY_MS = 500;

const typedIn = new Set<HTMLInputElement>();
let touchedAt = 0;
let isGameOn = false;
let waiting: ReturnType<typeof setInterval> | undefined;

/** The page never reloads itself during a game. */
export function setGameOn(isOn: boolean): void {
  isGameOn = isOn;
  // Leaves time to read the result.
  touchedAt = performance.now();
}

function editionOf(page: Document): string {
  return [...page.querySelectorAll<HTMLMetaElement>(EDITION_TAGS)].map(({ content }) => content).join(' ');
}

function isQuiet(): boolean {
  return (
    !isGameOn &&
    hall.status === 'online' &&
    performance.now() - touchedAt > STILL_MS &&
    !document.querySelector('dialog[open]') &&
    ![...typedIn].some(({ isConnected, value }) => isConnected && value) &&
    !hasUnsaved()
  );
}

/** Reloads at the next quiet moment, if the server would now send another page. */
export async function checkForUpgrade(): Promise<void> {
  const html = await fetch('./')
    .then((response) => response.text())
    .catch(() => '');
  // A proxy's error page has no edition.
  const served = editionOf(new DOMParser().parseFromString(html, 'text/html'));
  if (!served || served === editionOf(document)) return;
  waiting ??= setInterval(() => {
    if (!isQuiet()) return;
    clearInterval(waiting);
    location.reload();
  }, LOOK_EVERY_MS);
}

export function watchForUpgrades(): void {
  let wasOffline = false;
  hall.onStatus((status) => {
    if (status === 'online' && wasOffline) void checkForUpgrade();
    wasOffline ||= status === 'offline';
  });
  // A laptop that serves itself keeps its connection when it joins another network.
  addEventListener('online', checkForUpgrade);
  for (const sign of ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input'])
    addEventListener(
      sign,
      ({ type, target }) => {
        touchedAt = performance.now();
        const field = target as HTMLInputElement;
        if (type === 'input' && field.type.startsWith('text')) typedIn.add(field);
      },
      { capture: true, passive: true },
    );
}
