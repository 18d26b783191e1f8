import { type BundledPage, fetchedPage } from 'duelhall/view';

export const duelPage: BundledPage<'duel'> = {
  ...fetchedPage<'duel'>(() => import('./view.js')),
  fetchHome: () => import('./home.js'),
};
