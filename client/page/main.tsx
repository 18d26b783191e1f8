import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Fold, GameName } from '../../shared/room/game.js';
import { folds } from './connection.js';
import { BUNDLED_PAGES } from './games.js';
import { IS_PROJECTOR, SERVICE_URL } from './links.js';
import { RoomPage } from './room/room-page.js';
import { type BundledPage, HOME_PARTS, PAGES, titleOf } from './room/view.js';
import { keptSeek, recall } from './storage.js';
import { useRedraw } from './ui/hooks.js';
import { lazy } from './ui/lazy.js';
import { catchDroppedFiles, ignoreStrayDoubleClicks } from './ui/stray-input.js';
import { OfflineBanner, Toasts } from './ui/toasts.js';
import { outlastTranslation } from './ui/translation.js';
import { watchForUpgrades } from './upgrades.js';
// Nearly every room uses these. As chunks of their own they would gzip badly, and cost a request each.
import './room/invite.js';
import './room/past-bar.js';
import './room/room-cards.js';
import './ui/keys.js';
import './ui/fields.js';

const bundled = new Map(Object.entries(BUNDLED_PAGES) as [string, BundledPage<GameName>][]);

/** Waits for the games' parts too, so that the page appears whole. */
const OtherPage = lazy(async () => {
  for (const [game, { fetchHome }] of bundled) HOME_PARTS.set(game, (await fetchHome?.()) ?? {});
  return (await import('./home.js')).OtherPage;
});
const SignedOutNotice = lazy(async () => (await import('./me/recovering.js')).SignedOutNotice);

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function pageFor(path: string): VNode {
  const [, section = '', code = ''] = path.split('/');
  if (section.toLowerCase() === 'r') return <RoomPage key={code} typedCode={decoded(code)} />;
  return <OtherPage section={section} name={code || section} />;
}

function App(): VNode {
  const redraw = useRedraw();
  useLayoutEffect(() => addEventListener('popstate', () => redraw()), [redraw]);
  return (
    <>
      {pageFor(`${location.origin}${location.pathname}`.slice(SERVICE_URL.length))}
      {!IS_PROJECTOR && recall('signed-out', false) && <SignedOutNotice />}
      <OfflineBanner />
      <Toasts />
    </>
  );
}

for (const [game, page] of bundled) {
  PAGES.set(game, { title: titleOf(game), ...page });
  folds[game] = async () => (await page.preload()).fold as Fold;
}

const app = document.getElementById('app') as HTMLElement;
ignoreStrayDoubleClicks();
watchForUpgrades();
catchDroppedFiles();
render(<App />, app);
outlastTranslation(app);
addEventListener('pageshow', async () => {
  if (!IS_PROJECTOR && keptSeek()) (await import('./pairing/seek-bar.js')).resumeSeek();
});
