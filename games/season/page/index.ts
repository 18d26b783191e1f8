import { fetchedPage, type GamePage } from 'duelhall/view';
import { seasonTitleWords } from '../words/en/name.js';

export const seasonPage: GamePage<'season'> = {
  title: seasonTitleWords.title,
  ...fetchedPage<'season'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
};
