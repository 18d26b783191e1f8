import type { House } from './dueler.js';

/** Each house has its own outline and its own charge, so that colour is never the only difference. */
export const EMBLEMS: Record<House, { outline: string; charge: string }> = {
  // A flame on a shield.
  G: {
    outline: 'M5 4h30v16c0 9-7 15-15 18C12 35 5 29 5 20z',
    charge: 'M21 8c0 5 6 8 6 14a7 7 0 0 1-14 0c0-3 1-5 3-7 0 2 1 3 2 4-1-4 0-8 3-11z',
  },
  // A star on a lozenge.
  R: { outline: 'M20 1l19 19-19 19L1 20z', charge: 'M20 8l3 9 9 3-9 3-3 9-3-9-9-3 9-3z' },
  // A sprout on a honeycomb cell.
  H: {
    outline: 'M20 2l16 9v18l-16 9-16-9V11z',
    charge: 'M19 31v-7c-6 0-9-3-9-9 5 0 8 2 9 5 0-6 3-10 10-10 0 7-3 10-8 11v10z',
  },
  // A crescent on a disc.
  S: {
    outline: 'M20 3a17 17 0 1 0 0 34 17 17 0 0 0 0-34z',
    charge: 'M23 9.5a11 11 0 1 0 7 15 9 9 0 0 1-7-15z',
  },
};
