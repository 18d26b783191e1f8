import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage, sittingPath } from 'duelhall/view';

export const labyrinthPage: GamePage<'labyrinth'> = {
  title: frameWords.games.labyrinth,
  // A tournament's wall needs none of the controls.
  ...fetchedPage<'labyrinth'>((place) => (place === 'wall' ? import('./miniature.js') : import('./view.js'))),
  fetchHome: () => import('./home.js'),
  joinPath: sittingPath,
};
