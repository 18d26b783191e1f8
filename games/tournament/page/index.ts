import { type BundledPage, fetchedPage } from 'duelhall/view';

export const tournamentPage: BundledPage<'tournament'> = {
  ...fetchedPage<'tournament'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
};
