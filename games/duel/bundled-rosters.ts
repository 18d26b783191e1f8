import type { Roster } from './dueler.js';
import { writeRoster } from './roster/writer.js';

export interface BundledRoster {
  /** The same roster is `examples/rosters/ID.txt`. */
  id: 'game1' | 'game2' | 'game3' | 'edges';
  text: string;
}

export const DEFAULT_ROSTER: Roster = [
  { name: 'Harry', house: 'G', energy: 8, x: 0, y: 2 },
  { name: 'Draco', house: 'S', energy: 8, x: 9, y: 2 },
  { name: 'Luna', house: 'R', energy: 7, x: 8, y: 0 },
  { name: 'Hannah', house: 'H', energy: 11, x: 8, y: 9 },
  { name: 'Hermione', house: 'G', energy: 9, x: 0, y: 4 },
  { name: 'Pansy', house: 'S', energy: 6, x: 9, y: 4 },
  { name: 'Marcus', house: 'R', energy: 4, x: 4, y: 0 },
  { name: 'Ernie', house: 'H', energy: 5, x: 4, y: 9 },
  { name: 'Ron', house: 'G', energy: 9, x: 0, y: 6 },
  { name: 'Vincent', house: 'S', energy: 1, x: 9, y: 6 },
  { name: 'Cho', house: 'R', energy: 10, x: 2, y: 0 },
  { name: 'Justin', house: 'H', energy: 3, x: 2, y: 9 },
];

/** The first is the default. */
export const BUNDLED_ROSTERS: readonly [BundledRoster, ...BundledRoster[]] = [
  { id: 'game3', text: writeRoster(DEFAULT_ROSTER) },
  {
    id: 'game2',
    text: `Harry G 10 0 5
Draco S 8 9 5
Luna R 7 7 0
Hannah H 11 7 9
`,
  },
  {
    id: 'game1',
    text: `Harry G 10 0 5
Draco S 8 9 5
`,
  },
  {
    id: 'edges',
    text: `Ada G 5 4 5
Bram S 5 6 5
Cleo R 9 5 4
Dev G 1 4 5
Esme H 0 0 1
Finn S 3 0 1
Gus R 2 5 4
`,
  },
];
