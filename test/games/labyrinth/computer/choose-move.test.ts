import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { opponentOf } from '../../../../games/labyrinth/board.js';
import { analyze } from '../../../../games/labyrinth/computer/analyze.js';
import { chooseMove } from '../../../../games/labyrinth/computer/choose-move.js';
import { MAX_PLIES, positionKey, push } from '../../../../games/labyrinth/rules.js';
import { range } from '../../../../shared/lists.js';
import { seededRandom } from '../../../../shared/random.js';
import { LEVELS } from '../../../../shared/table/state.js';
import { cornersLocked, drawn, plainSearch, positionsOfSize } from './plain-search.js';

const opening = { board: cornersLocked, side: 'red' };
const lanesChosen = (position, level, effort = 0) =>
  [...new Set(range(30).map((seed) => chooseMove(position, level, seededRandom(seed), effort).lane))].sort();

describe('every level', () => {
  it.each(LEVELS)('%s repeats its move for a seed, whatever it was asked in between', (level) => {
    fc.assert(
      fc.property(positionsOfSize(7), positionsOfSize(7), fc.nat(), (position, other, seed) => {
        const choose = (position) => chooseMove(position, level, seededRandom(seed), 0.005);
        const first = choose(position);
        choose(other);
        expect(choose(position)).toEqual(first);
      }),
      { numRuns: 20 },
    );
  });

  it.each(LEVELS)('%s varies with the seed', (level) => {
    expect(lanesChosen(opening, level).length).toBeGreaterThan(1);
  });

  it.each(LEVELS.slice(1))('%s takes a win at once, and stops one if it can', (level) => {
    fc.assert(
      fc.property(positionsOfSize(2, 7), fc.nat(), ({ board, side }, seed) => {
        const move = chooseMove({ board, side }, level, seededRandom(seed), 0);
        expect(plainSearch().forcedBy(board, side, move, 2)).toEqual(plainSearch().forced(board, side, 2));
      }),
      { numRuns: 60 },
    );
  });

  it('easy forfeits no turn by choice', () => {
    expect(lanesChosen(opening, 'easy', 1).filter((lane) => lane === 1 || lane === 7)).toEqual([]);
  });
});

describe('master at no effort', () => {
  it('takes the quickest win and the slowest loss within 10 plies, by the plain rules', () => {
    fc.assert(
      fc.property(positionsOfSize(3), fc.nat(), ({ board, side }, seed) => {
        const plain = plainSearch();
        const move = chooseMove({ board, side }, 'master', seededRandom(seed), 0);
        expect(plain.forcedBy(board, side, move, 10)).toEqual(plain.forced(board, side, 10));
      }),
      { numRuns: 60 },
    );
  });

  it('does so on the full board too, at 9 and 10 plies', () => {
    const limits = { positions: 3000 };
    const decided = fc
      .sample(positionsOfSize(7), 600)
      .map((position) => ({ ...position, forced: analyze(position.board, position.side, limits).forced }))
      .filter(({ forced }) => forced?.plies === 9 || forced?.plies === 10);
    expect(decided.length).toBeGreaterThan(1);
    for (const { board, side, forced } of decided) {
      const next = push(board, side, chooseMove({ board, side }, 'master', seededRandom(1), 0)).board;
      expect(analyze(next, opponentOf(side), { positions: 1_000_000 }).forced).toEqual({
        winner: forced.winner,
        plies: forced.plies - 1,
      });
    }
  });

  it("passes when its only push would complete the opponent's path", () => {
    const board = drawn('X|.', '|-.', 'X|.');
    expect(lanesChosen({ board, side: 'blue' }, 'master')).not.toContain(2);
  });
});

describe('master under the draw rules', () => {
  // Blue can only pass. Red wins in 5 plies by lane 2 or lane 3.
  const board = drawn('X..', 'X..', 'X..');
  const keyAfter = (position, lane, tile) =>
    positionKey(push(position.board, position.side, { lane, tile }).board, opponentOf(position.side));
  const having = (position, key) => ({
    ...position,
    history: { ply: 20, seen: [key, key, positionKey(position.board, position.side)] },
  });

  it('wins by a way that repeats no position a third time', () => {
    const position = { board, side: 'red' };
    expect(lanesChosen(position, 'master')).toEqual([2, 3]);
    expect(lanesChosen(having(position, keyAfter(position, 3, '|')), 'master')).toEqual([2]);
  });

  it('escapes a loss by a third repetition', () => {
    const position = { board: drawn('X..', '..|', '.X|'), side: 'blue' };
    expect(lanesChosen(position, 'master').length).toBeGreaterThan(1);
    expect(lanesChosen(having(position, keyAfter(position, 1, '-')), 'master')).toEqual([1]);
  });

  it('still takes a win on the last ply', () => {
    const history = { ply: MAX_PLIES - 1, seen: [] };
    expect(lanesChosen({ board: drawn('X..', 'X.|', 'X.|'), side: 'red', history }, 'master')).toEqual([3]);
  });
});
