import fc from 'fast-check';
import { boardOf, lanesOf, opponentOf, SIDES, TILES } from '../../../../games/labyrinth/board.js';
import { pathOf, push, STRAIGHT_TILE, winningPath } from '../../../../games/labyrinth/rules.js';
import { boardsOfSize, sides } from '../../../support/arbitraries.js';

export const drawn = (...rows) => boardOf(rows.join('').replaceAll('.', ' '));
export const emptyBoard = (size = 7) => boardOf(' '.repeat(size * size));

const isUnfinished = (board) => SIDES.every((side) => pathOf(board, side) === null);

/** Mostly one side's lines and few locks, so that forced wins of several moves are common. */
const lopsidedBoards = (size) =>
  fc
    .constantFrom('    |||-', '    ---|', '   |||||+-', '   -----+|', '      ||+-', '            ||--X')
    .chain((mix) => fc.array(fc.constantFrom(...mix), { minLength: size * size, maxLength: size * size }))
    .map((cells) => boardOf(cells.join('')));

export const positionsOfSize = (min, max = min) =>
  fc.record({
    board: fc
      .integer({ min, max })
      .chain((size) => fc.oneof(boardsOfSize(size), lopsidedBoards(size), lopsidedBoards(size)))
      .filter(isUnfinished),
    side: sides,
  });

export const straightMoves = (board, side) =>
  lanesOf(board).map((lane) => ({ lane, tile: STRAIGHT_TILE[side] }));
export const everyMove = (board) => lanesOf(board).flatMap((lane) => TILES.map((tile) => ({ lane, tile })));

/** Minimax by the plain rules alone, with no pruning that needs an argument. */
export function plainSearch(movesOf = straightMoves) {
  const known = new Map();

  function winsAfter(board, side, move, winner, plies) {
    const next = push(board, side, move).board;
    const path = winningPath(next, side);
    return path ? path.side === winner : winsWithin(next, opponentOf(side), winner, plies - 1);
  }

  function winsWithin(board, side, winner, plies) {
    if (plies === 0) return false;
    const key = `${side}${winner}${plies}${board.cells}`;
    if (!known.has(key)) {
      const wins = (move) => winsAfter(board, side, move, winner, plies);
      known.set(key, side === winner ? movesOf(board, side).some(wins) : movesOf(board, side).every(wins));
    }
    return known.get(key);
  }

  function shortest(maxPlies, wins) {
    for (let plies = 1; plies <= maxPlies; plies++)
      for (const winner of SIDES) if (wins(winner, plies)) return { winner, plies };
    return null;
  }

  return {
    winsWithin,
    forced: (board, side, maxPlies) =>
      shortest(maxPlies, (winner, plies) => winsWithin(board, side, winner, plies)),
    /** The plies count the move itself. */
    forcedBy: (board, side, move, maxPlies) =>
      shortest(maxPlies, (winner, plies) => winsAfter(board, side, move, winner, plies)),
  };
}

/** No forced win is near, several openings are about as good, and lanes 1 and 7 are blocked. */
export const cornersLocked = drawn(
  'X.....X',
  '.......',
  '.......',
  '...X...',
  '.......',
  '.......',
  'X.....X',
);
