import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardOf, lanesOf, ownerAt } from '../../../games/labyrinth/board.js';
import { pathOf, push, winningPath } from '../../../games/labyrinth/rules.js';
import { boardsOfSize, movesOfSize, sides } from '../../support/arbitraries.js';

const drawn = (...rows) => boardOf(rows.join('').replaceAll('.', ' '));
const tileCount = ({ cells }) => cells.replace(/[ X]/g, '').length;
const pushes = fc
  .integer({ min: 2, max: 8 })
  .chain((size) => fc.tuple(boardsOfSize(size), sides, movesOfSize(size)));

/** Mirrors a board so that Red's columns become Blue's rows. */
function mirrored({ size, cells }) {
  const last = size - 1;
  const swap = { '-': '|', '|': '-' };
  const mirror = [...cells].map(
    (_, index) => cells[(last - (index % size)) * size + last - Math.floor(index / size)],
  );
  return boardOf(mirror.map((cell) => swap[cell] ?? cell).join(''));
}

describe('a push', () => {
  it.each([
    ['enters from the bottom for Red', ['...', '...', '...'], 'red', 1, ['...', '...', '+..']],
    ['enters from the left for Blue', ['...', '...', '...'], 'blue', 1, ['+..', '...', '...']],
    ['is taken up by an empty cell', ['-.|', '...', '...'], 'blue', 1, ['+-|', '...', '...']],
    ['drops a tile off the far edge', ['.-.', '.|.', '.-.'], 'red', 2, ['.|.', '.-.', '.+.']],
    ['may fill the cell before a lock', ['|.X', '...', '...'], 'blue', 1, ['+|X', '...', '...']],
  ])('%s', (_, before, side, lane, after) => {
    const result = push(drawn(...before), side, { lane, tile: '+' });
    expect([result.board.cells, result.forfeited]).toEqual([drawn(...after).cells, false]);
  });

  it.each([['X..'], ['-X.'], ['-|X']])('into %s forfeits the turn', (row) => {
    const board = drawn(row, '...', '...');
    expect(push(board, 'blue', { lane: 1, tile: '-' })).toEqual({ board, forfeited: true });
  });

  it('keeps each tile its colour as it moves', () => {
    const first = push(drawn('...', '...', '|..'), 'red', { lane: 1, tile: '+' }).board;
    const { board } = push(first, 'blue', { lane: 3, tile: '-' });
    expect([3, 6, 7].map((index) => ownerAt(board, index))).toEqual([null, 'blue', 'red']);
  });

  it('never moves a lock, touches one lane, and adds a tile unless one falls', () => {
    fc.assert(
      fc.property(pushes, ([board, side, move]) => {
        const after = push(board, side, move);
        const laneOf = (index) => (side === 'red' ? index % board.size : Math.floor(index / board.size)) + 1;
        const part = ({ cells }, inLane) =>
          [...cells].filter((_, index) => (laneOf(index) === move.lane) === inLane);
        expect(after.board.cells.replace(/[^X]/g, ' ')).toBe(board.cells.replace(/[^X]/g, ' '));
        expect(part(after.board, false)).toEqual(part(board, false));
        const full = !part(board, true).includes(' ');
        expect(tileCount(after.board) - tileCount(board)).toBe(after.forfeited || full ? 0 : 1);
      }),
    );
  });

  it('is the same for both sides, mirrored', () => {
    fc.assert(
      fc.property(pushes, ([board, , { lane }]) => {
        const red = push(board, 'red', { lane, tile: '|' });
        const blue = push(mirrored(board), 'blue', { lane: board.size + 1 - lane, tile: '-' });
        expect([blue.board.cells, blue.forfeited]).toEqual([mirrored(red.board).cells, red.forfeited]);
        expect(pathOf(blue.board, 'blue') === null).toBe(pathOf(red.board, 'red') === null);
      }),
    );
  });

  it('reaches the known number of different boards at each depth', () => {
    let boards = [boardOf(' '.repeat(49))];
    const counts = ['red', 'blue'].map((side) => {
      const next = boards.flatMap((board) =>
        lanesOf(board).flatMap((lane) => [...'-|+'].map((tile) => push(board, side, { lane, tile }).board)),
      );
      boards = [...new Map(next.map((board) => [board.cells, board])).values()];
      return boards.length;
    });
    // Red in lane 1, shoved along by Blue in lane 7, repeats the 9 boards of Red in lane 2.
    expect(counts).toEqual([21, 21 * 21 - 9]);
  });
});

describe('a path', () => {
  it('needs every cell of a lane to run its way', () => {
    expect(winningPath(drawn('.|.', '.+.', '.|.'), 'red')).toEqual({ side: 'red', lane: 2 });
    expect(winningPath(drawn('.|.', '.-.', '.|.'), 'red')).toBeNull();
    expect(winningPath(drawn('|||', '...', '...'), 'red')).toBeNull();
  });

  it('wins for the opponent when it is only theirs, and for the mover when both have one', () => {
    expect(winningPath(drawn('...', '...', '-+-'), 'red')).toEqual({ side: 'blue', lane: 3 });
    const both = drawn('.|.', '-+-', '.|.');
    expect([winningPath(both, 'red').side, winningPath(both, 'blue').side]).toEqual(['red', 'blue']);
  });
});
