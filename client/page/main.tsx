import { render, type VNode } from 'preact';
import { SERVICE_URL } from './links.js';
import { RoomPage } from './room/room-page.js';
import { ignoreStrayDoubleClicks } from './ui/double-clicks.js';
import { catchDroppedFiles } from './ui/dropped-files.js';
import { lazy } from './ui/lazy.js';
import { OfflineBanner } from './ui/offline-banner.js';
import { Toasts } from './ui/toasts.js';
import { outlastTranslation } from './ui/translation.js';
import { watchForUpgrades } from './upgrades.js';

const Home = lazy(async () => (await import('./home/home.js')).Home);
const BoardEditor = lazy(async () => (await import('./labyrinth/editor.js')).BoardEditor);

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function pageFor(path: string): VNode {
  const [, section, code = ''] = path.split('/');
  if (section?.toLowerCase() === 'r') return <RoomPage typedCode={decoded(code)} />;
  return section === 'editor' ? <BoardEditor /> : <Home />;
}

const app = document.getElementById('app') as HTMLElement;
ignoreStrayDoubleClicks();
watchForUpgrades();
catchDroppedFiles();
render(
  <>
    {pageFor(`${location.origin}${location.pathname}`.slice(SERVICE_URL.length))}
    <OfflineBanner />
    <Toasts />
  </>,
  app,
);
outlastTranslation(app);
