import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUNDLED_BOARDS, DEFAULT_BOARD } from '../../../../games/labyrinth/bundled-boards.js';
import { analyze } from '../../../../games/labyrinth/computer/analyze.js';
import { Search } from '../../../../games/labyrinth/computer/search.js';
import { Solver } from '../../../../games/labyrinth/computer/solver.js';
import { range } from '../../../../shared/lists.js';
import { drawn, emptyBoard, plainSearch, positionsOfSize } from './plain-search.js';

describe('analysis', () => {
  it.each([
    [2, 3, 11, 120],
    [4, 4, 7, 60],
    [5, 8, 5, 40],
  ])('agrees with the plain rules at sizes %i to %i, up to %i plies', (min, max, plies, numRuns) => {
    fc.assert(
      fc.property(positionsOfSize(min, max), ({ board, side }) => {
        const { forced, provenPlies, best, score } = analyze(board, side, { positions: 3000 });
        const plain = plainSearch();
        const horizon = Math.min(plies, forced?.plies ?? provenPlies);
        const expected = forced && forced.plies <= horizon ? forced : null;
        expect(horizon).toBeGreaterThanOrEqual(forced ? 1 : 3);
        expect(plain.forced(board, side, horizon)).toEqual(expected);
        expect(plain.forcedBy(board, side, best, horizon)).toEqual(expected);
        expect(Math.abs(score) === 1).toBe(forced !== null);
      }),
      { numRuns },
    );
  });

  it("proves the empty board's 13 plies with little work", () => {
    const analysis = analyze(emptyBoard(), 'red', { timeMs: 60_000 });
    expect(analysis).toMatchObject({
      best: { lane: 7, tile: '|' },
      forced: { winner: 'red', plies: 13 },
      score: 1,
    });
    expect(analysis.positions).toBeLessThan(100_000);
    expect(analyze(emptyBoard(), 'blue', {})).toMatchObject({ best: { lane: 1, tile: '-' }, score: -1 });
  });

  it.each(BUNDLED_BOARDS)('finds no forced win within 21 plies on $title', ({ board }) => {
    const solver = new Solver(
      new Search({ board, side: 'red' }, { positions: 1_000_000 }),
      range(7).reverse(),
    );
    solver.prove(21);
    expect([solver.forced, solver.provenPlies]).toEqual([null, 21]);
  });

  it('gives a push that completes both paths to the mover', () => {
    const board = drawn('--.', '..+', '..+');
    expect(analyze(board, 'red', {}).forced).toEqual({ winner: 'red', plies: 1 });
  });

  it('scores endless threats as level', () => {
    const board = drawn('X....-X', '-----||', '.....|.', '-..X.|.', '-....|.', '.|...|.', 'X|...|X');
    const { best, forced, score } = analyze(board, 'blue', { positions: 20_000 });
    expect({ best, forced, score }).toEqual({ best: { lane: 2, tile: '-' }, forced: null, score: 0 });
  });

  it('needs no search where nobody can win, or somebody has', () => {
    expect(analyze(drawn('X..', '.X.', '..X'), 'red', {})).toMatchObject({
      forced: null,
      score: 0,
      positions: 0,
    });
    expect(analyze(drawn('---', '...', '...'), 'red', {}).forced).toEqual({ winner: 'blue', plies: 0 });
  });

  it('keeps to its limits, and answers even with none to spend', () => {
    expect(analyze(DEFAULT_BOARD.board, 'red', { positions: 5000 }).positions).toBe(5000);
    for (const limits of [{ positions: 0 }, { timeMs: 0 }, { timeMs: Number.NaN }, { timeMs: 20 }])
      expect(analyze(DEFAULT_BOARD.board, 'red', limits).provenPlies).toBeGreaterThanOrEqual(2);
  });
});
