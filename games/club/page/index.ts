import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage, lazy } from 'duelhall/view';

export const clubPage: GamePage<'club'> = {
  title: frameWords.games.club,
  ...fetchedPage<'club'>(() => import('./view.js')),
  Preview: lazy(async () => (await import('./preview.js')).Preview),
  fetchHome: () => import('./home.js'),
};
