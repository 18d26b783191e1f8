import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage, lazy } from 'duelhall/view';

export const tournamentPage: GamePage<'tournament'> = {
  title: frameWords.games.tournament,
  ...fetchedPage<'tournament'>(() => import('./view.js')),
  Preview: lazy(async () => (await import('./preview.js')).Preview),
  fetchHome: () => import('./home.js'),
  Escort: lazy(async () => (await import('./escort.js')).Escort),
};
