import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { frameWords as words } from '../../shared/words/en/frame.js';
import { folds } from './connection.js';
import { BUNDLED_PAGES } from './games/pages.js';
import { IS_PROJECTOR, SERVICE_URL } from './links.js';
import { RoomPage } from './room/room-page.js';
import type { GamePage, GamePages } from './room/view.js';
import { ADDED_GAMES, isOwnTurn } from './room/view.js';
import { keptSeek, recall } from './storage.js';
import { useRedraw } from './ui/hooks.js';
import { lazy } from './ui/lazy.js';
import { catchDroppedFiles, ignoreStrayDoubleClicks } from './ui/stray-input.js';
import { OfflineBanner, Toasts } from './ui/toasts.js';
import { outlastTranslation } from './ui/translation.js';
import { watchForUpgrades } from './upgrades.js';

const Home = lazy(async () => (await import('./games/home-cards.js')).BundledHome);
const AddedGameView = lazy(async () => (await import('./room/added-game-view.js')).AddedGameView);
const AddedMiniature = lazy(async () => (await import('./room/added-board.js')).AddedMiniature);
const PuzzlePage = lazy(async () => (await import('../../games/labyrinth/page/puzzles/page.js')).PuzzlePage);
const MePage = lazy(async () => (await import('./me/page.js')).MePage);
const SignedOutNotice = lazy(async () => (await import('./me/signed-out.js')).SignedOutNotice);
const OperatorPage = lazy(async () => (await import('./operator/page.js')).OperatorPage);
const BoardEditor = lazy(async () => (await import('../../games/labyrinth/page/editor.js')).BoardEditor);

function pageOfAddedGame(game: string): GamePage {
  return {
    title: ADDED_GAMES.find(({ name }) => name === game)?.title ?? game,
    View: AddedGameView,
    Miniature: AddedMiniature,
    call: (room) => (isOwnTurn(room) ? { words: words.calls.yourTurn } : null),
  };
}

const pages: GamePages = (game) =>
  Object.hasOwn(BUNDLED_PAGES, game) ? (BUNDLED_PAGES[game as never] as GamePage) : pageOfAddedGame(game);

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function pageFor(path: string): VNode {
  const [, section, code = ''] = path.split('/');
  if (section?.toLowerCase() === 'r') return <RoomPage key={code} typedCode={decoded(code)} pages={pages} />;
  if (section === 'puzzles' || section === 'learn') return <PuzzlePage name={code || section} />;
  if (section === 'me') return <MePage pages={pages} />;
  if (section === 'operator') return <OperatorPage pages={pages} />;
  return section === 'editor' ? <BoardEditor /> : <Home pages={pages} />;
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

for (const [game, { fetchFold }] of Object.entries(BUNDLED_PAGES)) folds[game] = fetchFold;

const app = document.getElementById('app') as HTMLElement;
ignoreStrayDoubleClicks();
watchForUpgrades();
catchDroppedFiles();
render(<App />, app);
outlastTranslation(app);
addEventListener('pageshow', async () => {
  if (!IS_PROJECTOR && keptSeek()) (await import('./pairing/seek-bar.js')).resumeSeek();
});
