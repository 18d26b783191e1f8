import { GRID_SIZE } from './dueler.js';
import { HOUSE_STEPS, type House } from './houses.js';

/** A square on the edge that a house starts from. `lane` is its x or its y, whichever runs along that edge. */
export function startingSquare(house: House, lane: number): { x: number; y: number } {
  const along = (step: number): number => (step === 0 ? lane : step > 0 ? 0 : GRID_SIZE - 1);
  const [dx, dy] = HOUSE_STEPS[house];
  return { x: along(dx), y: along(dy) };
}
