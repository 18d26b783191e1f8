import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage } from 'duelhall/view';

export const duelPage: GamePage<'duel'> = {
  title: frameWords.games.duel,
  ...fetchedPage<'duel'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
};
