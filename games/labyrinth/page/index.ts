import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage, lazy, sittingPath } from 'duelhall/view';

export const labyrinthPage: GamePage<'labyrinth'> = {
  title: frameWords.games.labyrinth,
  ...fetchedPage<'labyrinth'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
  Miniature: lazy(async () => (await import('./miniature.js')).Miniature),
  joinPath: sittingPath,
};
