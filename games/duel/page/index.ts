import { frameWords } from 'duelhall/kit';
import { fetchedPage, type GamePage, lazy } from 'duelhall/view';

export const duelPage: GamePage<'duel'> = {
  title: frameWords.games.duel,
  ...fetchedPage<'duel'>(() => import('./view.js')),
  Preview: lazy(async () => (await import('./projector.js')).Preview),
  fetchHome: () => import('./home.js'),
};
