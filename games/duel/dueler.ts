/** In the order that scores are listed. */
export const HOUSES = ['G', 'R', 'H', 'S'] as const;
export type House = (typeof HOUSES)[number];

export const HOUSE_NAMES: Record<House, string> = {
  G: 'Gryffindor',
  R: 'Ravenclaw',
  H: 'Hufflepuff',
  S: 'Slytherin',
};

/** What one move adds to x and to y. */
export const HOUSE_STEPS: Record<House, readonly [number, number]> = {
  G: [1, 0],
  R: [0, 1],
  H: [0, -1],
  S: [-1, 0],
};

export function perHouse<Value>(valueFor: (house: House) => Value): Record<House, Value> {
  return { G: valueFor('G'), R: valueFor('R'), H: valueFor('H'), S: valueFor('S') };
}

export const GRID_SIZE = 10;

/** One line of a roster. A dueler's number is their index in it. */
export interface Dueler {
  name: string;
  house: House;
  energy: number;
  x: number;
  y: number;
}

export type Roster = readonly Dueler[];

export type Fate = 'on_grid' | 'scored' | 'defeated';

/** A dueler as things stand. One who has left the grid keeps their last square. */
export interface Standing extends Dueler {
  fate: Fate;
}

export function startingStandings(roster: Roster): Standing[] {
  // Field by field, because V8 makes slower objects of a spread.
  return roster.map(({ name, house, energy, x, y }) => ({ name, house, energy, x, y, fate: 'on_grid' }));
}

export function isOnGrid(x: number, y: number): boolean {
  return x >= 0 && x < GRID_SIZE && y >= 0 && y < GRID_SIZE;
}

export function squareIndex({ x, y }: { x: number; y: number }): number {
  return y * GRID_SIZE + x;
}

/** A square on the edge that a house starts from. `lane` is its x or its y, whichever runs along that edge. */
export function startingSquare(house: House, lane: number): { x: number; y: number } {
  const along = (step: number): number => (step === 0 ? lane : step > 0 ? 0 : GRID_SIZE - 1);
  const [dx, dy] = HOUSE_STEPS[house];
  return { x: along(dx), y: along(dy) };
}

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
