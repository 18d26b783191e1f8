import { type BundledPage, fetchedPage } from 'duelhall/view';

export const clubPage: BundledPage<'club'> = {
  ...fetchedPage<'club'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
};
