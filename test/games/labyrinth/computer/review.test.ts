import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_BOARD } from '../../../../games/labyrinth/bundled-boards.js';
import { reviewGame, reviewGameInSteps } from '../../../../games/labyrinth/computer/review.js';
import { push, STRAIGHT_TILE, sideToMove, winningPath } from '../../../../games/labyrinth/rules.js';
import { movesOfSize } from '../../../support/arbitraries.js';
import { cornersLocked, emptyBoard, plainSearch, positionsOfSize } from './plain-search.js';

const straight = (...lanes) => lanes.map((lane, ply) => ({ lane, tile: STRAIGHT_TILE[sideToMove(ply)] }));
// Blue passes while Red fills column 6.
const neglect = straight(6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6);

describe('a review', () => {
  it('scores each position and marks the move that lost', () => {
    const { scores, losingMove } = reviewGame(cornersLocked, neglect, 20_000);
    expect(scores).toHaveLength(neglect.length + 1);
    expect(sideToMove(losingMove.ply)).toBe('blue');
    expect(scores[losingMove.ply]).toBeLessThan(1);
    expect(new Set(scores.slice(losingMove.ply + 1))).toEqual(new Set([1]));
    expect(push(cornersLocked, 'blue', losingMove.better).forfeited).toBe(false);
  });

  it('blames no move in a game that was lost from the start', () => {
    const moves = straight(7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7);
    expect(reviewGame(emptyBoard(), moves, 5000)).toEqual({
      scores: Array(14).fill(1),
      losingMove: null,
      missedWin: null,
    });
  });

  it('blames no move when the loser could have played on, or nobody lost', () => {
    expect(reviewGame(DEFAULT_BOARD.board, straight(2, 2, 6, 6), 60_000, 'blue').losingMove).toBeNull();
    expect(reviewGame(cornersLocked, straight(1, 2), 5000).losingMove).toBeNull();
    expect(reviewGame(cornersLocked, [], 5000, 'red').losingMove).toBeNull();
  });

  it('finds the win that was there when the time ran out', () => {
    const moves = straight(4, 3, 2, 3, 2, 3, 2, 3, 2, 3);
    const { losingMove, missedWin } = reviewGame(DEFAULT_BOARD.board, moves, 60_000, 'red');
    expect([losingMove, missedWin.ply]).toEqual([null, moves.length]);
    const board = moves.reduce(
      (soFar, move, ply) => push(soFar, sideToMove(ply), move).board,
      DEFAULT_BOARD.board,
    );
    expect(winningPath(push(board, 'red', missedWin.better).board, 'red').side).toBe('red');
  });

  it('reports its progress', () => {
    expect([...reviewGameInSteps(cornersLocked, straight(2, 2), 100)]).toEqual(
      [1, 2, 3].map((done) => ({ done, total: 3 })),
    );
  });

  it('shows a better move that holds, by the plain rules', () => {
    const moveLists = fc.array(movesOfSize(3), { minLength: 16, maxLength: 16 });
    fc.assert(
      fc.property(positionsOfSize(3), moveLists, ({ board }, offered) => {
        const boards = [board];
        while (boards.length <= offered.length && !winningPath(boards.at(-1), 'red'))
          boards.push(push(boards.at(-1), sideToMove(boards.length - 1), offered[boards.length - 1]).board);
        const moves = offered.slice(0, boards.length - 1);
        const { scores, losingMove } = reviewGame(board, moves, 1000);
        expect(scores.every((score) => Math.abs(score) <= 1)).toBe(true);
        if (losingMove === null) return;
        const { ply, better } = losingMove;
        const side = sideToMove(ply);
        expect(new Set(scores.slice(ply + 1))).toEqual(new Set([side === 'red' ? -1 : 1]));
        expect(winningPath(boards.at(-1), sideToMove(moves.length - 1)).side).not.toBe(side);
        expect(better).not.toEqual(moves[ply]);
        expect(plainSearch().forcedBy(boards[ply], side, better, 6)?.winner ?? side).toBe(side);
      }),
      { numRuns: 50 },
    );
  });
});
