import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage } from 'duelhall/view';

export const clubPage: GamePage<'club'> = {
  title: frameWords.games.club,
  ...fetchedPage<'club'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
};
