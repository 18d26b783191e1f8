import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage } from 'duelhall/view';

export const tournamentPage: GamePage<'tournament'> = {
  title: frameWords.games.tournament,
  ...fetchedPage<'tournament'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
};
