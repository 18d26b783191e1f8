import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, EMPTY, ownerAt } from '../../../games/labyrinth/board.js';
import { layoutAfter } from '../../../games/labyrinth/page/pieces.js';
import { push, sideToMove } from '../../../games/labyrinth/rules.js';
import { boardsOfSize, movesOfSize } from '../../support/arbitraries.js';

const games = fc
  .integer({ min: 2, max: 7 })
  .chain((size) =>
    fc.tuple(boardsOfSize(size), fc.array(movesOfSize(size), { minLength: 1, maxLength: 40, size: 'max' })),
  );

test('the pieces draw exactly the board that the rules give', () => {
  fc.assert(
    fc.property(games, ([start, moves]) => {
      const expected = moves.reduce((board, move, ply) => push(board, sideToMove(ply), move).board, start);
      const { board, pieces } = layoutAfter(start, moves);
      expect(board).toEqual(expected);
      const drawn = Array(board.cells.length).fill(EMPTY);
      for (const { row, column, cell, owner } of pieces.filter(({ hasFallen }) => !hasFallen)) {
        drawn[row * board.size + column] = cell;
        expect(owner).toBe(ownerAt(board, row * board.size + column));
      }
      expect(drawn.join('')).toBe(expected.cells);
      const ids = pieces.map(({ id }) => id);
      expect(ids).toEqual([...new Set(ids)].sort((a, b) => a - b));
    }),
  );
});

test("a piece keeps its identity, and moves at most one cell along the mover's lane", () => {
  fc.assert(
    fc.property(games, ([start, moves]) => {
      const ply = moves.length - 1;
      const isRed = sideToMove(ply) === 'red';
      const before = layoutAfter(start, moves.slice(0, ply)).pieces.filter(({ hasFallen }) => !hasFallen);
      const after = layoutAfter(start, moves).pieces.filter(({ id }) => id !== ply);
      expect(after.map(({ id, cell }) => [id, cell])).toEqual(before.map(({ id, cell }) => [id, cell]));
      for (const [index, { row, column }] of before.entries()) {
        const step = [after[index].row - row, after[index].column - column];
        const isInLane = (isRed ? column : row) === moves[ply].lane - 1;
        if (step.some(Boolean)) expect([isInLane, ...step]).toEqual(isRed ? [true, -1, 0] : [true, 0, 1]);
      }
    }),
  );
});

test('a tile shoved over the edge is drawn past it for one ply', () => {
  const start = boardOf('-X+ ');
  const shove = { lane: 1, tile: '|' } as const;
  const fallenAfter = (moves) => layoutAfter(start, moves).pieces.filter(({ hasFallen }) => hasFallen);
  expect(fallenAfter([shove])).toMatchObject([{ cell: '-', row: -1, column: 0 }]);
  expect(fallenAfter([shove, { lane: 1, tile: '-' }])).toEqual([]);
});
