import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage, lazy, sittingPath } from 'duelhall/view';

const PuzzlePage = lazy(async () => (await import('./puzzles/page.js')).PuzzlePage);

export const labyrinthPage: GamePage<'labyrinth'> = {
  title: frameWords.games.labyrinth,
  ...fetchedPage<'labyrinth'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
  Miniature: lazy(async () => (await import('./miniature.js')).Miniature),
  Preview: lazy(async () => (await import('./projector.js')).Preview),
  joinPath: sittingPath,
  sections: {
    puzzles: PuzzlePage,
    learn: PuzzlePage,
    editor: lazy(async () => (await import('./editor.js')).BoardEditor),
  },
};
