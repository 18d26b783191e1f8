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
