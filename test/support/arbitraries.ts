import fc from 'fast-check';
import { HOUSES } from '../../games/duel/dueler.js';
import { boardOf, SIDES, TILES } from '../../games/labyrinth/board.js';

/** Close together and with few energies, so that duels and ties are common. */
export const crowdedRosters = fc
  .tuple(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 0, max: 6 }))
  .chain(([left, bottom]) =>
    fc.array(
      fc.record({
        name: fc.constantFrom('Ada', 'Bram', 'Cleo', 'Dev', 'Esme'),
        house: fc.constantFrom(...HOUSES),
        energy: fc.integer({ min: 0, max: 6 }),
        x: fc.integer({ min: left, max: left + 3 }),
        y: fc.integer({ min: bottom, max: bottom + 3 }),
      }),
      { minLength: 1, maxLength: 60, size: 'max' },
    ),
  );

export const boardsOfSize = (size: number) =>
  fc
    .constantFrom('      X', '   -|+++X', ' --||++++++++')
    .chain((mix) => fc.array(fc.constantFrom(...mix), { minLength: size * size, maxLength: size * size }))
    .map((cells) => boardOf(cells.join('')));

export const sides = fc.constantFrom(...SIDES);
export const movesOfSize = (size: number) =>
  fc.record({ lane: fc.integer({ min: 1, max: size }), tile: fc.constantFrom(...TILES) });
