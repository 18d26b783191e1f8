export interface BundledRoster {
  /** The same roster is `examples/rosters/ID.txt`. */
  id: 'game1' | 'game2' | 'game3' | 'edges';
  text: string;
}

/** The first is the default. */
export const BUNDLED_ROSTERS: readonly [BundledRoster, ...BundledRoster[]] = [
  {
    id: 'game3',
    text: `Harry G 8 0 2
Draco S 8 9 2
Luna R 7 8 0
Hannah H 11 8 9
Hermione G 9 0 4
Pansy S 6 9 4
Marcus R 4 4 0
Ernie H 5 4 9
Ron G 9 0 6
Vincent S 1 9 6
Cho R 10 2 0
Justin H 3 2 9
`,
  },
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
