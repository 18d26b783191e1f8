import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, SIDES } from '../../../games/labyrinth/board.js';
import { CompactBoard, playerOf } from '../../../games/labyrinth/computer/compact-board.js';
import { pushesToWin } from '../../../games/labyrinth/computer/evaluate.js';
import { nearestPath, remarkOn } from '../../../games/labyrinth/outlook.js';
import { push, STRAIGHT_TILE } from '../../../games/labyrinth/rules.js';

test("a side's nearest path lacks as many moves as the computer counts", () => {
  const cell = fc.constantFrom(...'        ++||--X');
  fc.assert(
    fc.property(
      fc.array(cell, { minLength: 49, maxLength: 49 }),
      fc.constantFrom(...SIDES),
      (cells, side) => {
        const board = boardOf(cells.join(''));
        const counted = pushesToWin(new CompactBoard(board), playerOf(side));
        expect(nearestPath(board, side)?.lacks).toBe(counted > 7 ? undefined : counted);
      },
    ),
  );
});

// Boards of 3 by 3, on which Red pushes up a column.
test.each([
  ['threat', '... ... |..', 1],
  ['closer', '... ... ...', 1],
  ['block', '... ..X --.', 2],
  ['canWin', '--. ... ...', 3],
  ['blockAndThreat', '... ..X -+.', 2],
  ['setback', '..X ..X -..', 1],
  ['quiet', '... ... ..X', 3],
])('%s: %s, column %i', (remark, cells: string, lane: number) => {
  const before = boardOf(cells.replaceAll(' ', '').replaceAll('.', ' '));
  expect(remarkOn(before, push(before, 'red', { lane, tile: STRAIGHT_TILE.red }).board, 'red')).toBe(remark);
});
