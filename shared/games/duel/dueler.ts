import type { House } from './houses.js';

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
