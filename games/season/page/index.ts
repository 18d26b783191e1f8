import { type BundledPage, fetchedPage } from 'duelhall/view';

export const seasonPage: BundledPage<'season'> = {
  ...fetchedPage<'season'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
};
