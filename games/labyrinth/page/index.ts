import { type BundledPage, fetchedPage, sittingPath } from 'duelhall/view';

export const labyrinthPage: BundledPage<'labyrinth'> = {
  // A tournament's wall needs none of the controls.
  ...fetchedPage<'labyrinth'>((place) => (place === 'wall' ? import('./miniature.js') : import('./view.js'))),
  fetchHome: () => import('./home.js'),
  joinPath: sittingPath,
};
