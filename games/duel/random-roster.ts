import type { Random } from 'duelhall/game';
import { itemAt, nickname, range } from 'duelhall/kit';
import { GRID_SIZE, HOUSES, type Roster, startingSquare } from './dueler.js';

const MAX_RANDOM_ENERGY = 15;

/** The houses take turns, and everyone stands on their own starting edge. */
export function randomRoster(size: number, random: Random): Roster {
  return range(size).map((number) => {
    const house = itemAt(HOUSES, number % HOUSES.length);
    const energy = 1 + Math.floor(random() * MAX_RANDOM_ENERGY);
    return {
      name: nickname(random),
      house,
      energy,
      ...startingSquare(house, Math.floor(random() * GRID_SIZE)),
    };
  });
}
