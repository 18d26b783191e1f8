import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { opponentOf, SIDES } from '../../../../games/labyrinth/board.js';
import { CompactBoard, playerOf } from '../../../../games/labyrinth/computer/compact-board.js';
import { fewestMovesToForceWin, pushesToWin } from '../../../../games/labyrinth/computer/evaluate.js';
import { lanesIn, movesOf, sortedBy } from '../../../../games/labyrinth/computer/move-list.js';
import {
  dataOf,
  depthOf,
  NO_ENTRY,
  PositionTable,
} from '../../../../games/labyrinth/computer/position-table.js';
import { pathOf, push } from '../../../../games/labyrinth/rules.js';
import { range } from '../../../../shared/lists.js';
import { drawn, emptyBoard, everyMove, plainSearch, positionsOfSize, straightMoves } from './plain-search.js';

describe('the compact board', () => {
  it('pushes, forfeits, finds paths and takes back as the plain rules do', () => {
    fc.assert(
      fc.property(
        positionsOfSize(2, 8),
        fc.array(fc.nat(), { maxLength: 12 }),
        ({ board, side }, choices) => {
          const compact = new CompactBoard(board);
          const start = compact.words.join();
          const made = [];
          for (const choice of choices) {
            const lane = choice % board.size;
            const result = push(board, side, compact.moveOf(side, lane));
            expect(compact.isBlocked(playerOf(side), lane)).toBe(result.forfeited);
            made.unshift([playerOf(side), lane, compact.push(playerOf(side), lane)]);
            [board, side] = [result.board, opponentOf(side)];
            expect(compact.words.join()).toBe(new CompactBoard(board).words.join());
            for (const owner of SIDES)
              expect(pushesToWin(compact, playerOf(owner)) === 0).toBe(pathOf(board, owner) !== null);
          }
          for (const [player, lane, before] of made) compact.setLane(player, lane, before);
          expect(compact.words.join()).toBe(start);
        },
      ),
    );
  });

  it('lists a move for each outcome of a straight tile, and sorts them', () => {
    const merits = fc.int32Array({ minLength: 8, maxLength: 8, min: -3, max: 3 });
    fc.assert(
      fc.property(positionsOfSize(2, 8), merits, ({ board, side }, merits) => {
        const compact = new CompactBoard(board);
        const moves = movesOf(compact, playerOf(side));
        const outcome = (move) => push(board, side, move).board.cells;
        expect(
          lanesIn(moves)
            .map((lane) => outcome(compact.moveOf(side, lane)))
            .sort(),
        ).toEqual([...new Set(straightMoves(board, side).map(outcome))].sort());
        expect(lanesIn(sortedBy(merits, moves))).toEqual(
          lanesIn(moves).sort((a, b) => merits[b] - merits[a]),
        );
      }),
    );
  });

  it('refuses a board of more than 8 by 8', () => {
    expect(() => new CompactBoard(emptyBoard(9))).toThrow('up to 8 by 8');
  });
});

describe('what the search leaves out', () => {
  it.each([
    [3, 5, 60],
    [7, 3, 15],
  ])('the other tiles change no result at size %i within %i plies', (size, plies, numRuns) => {
    fc.assert(
      fc.property(positionsOfSize(size), ({ board, side }) => {
        expect(plainSearch().forced(board, side, plies)).toEqual(
          plainSearch(everyMove).forced(board, side, plies),
        );
      }),
      { numRuns },
    );
  });

  it('no win is quicker than the lower bound', () => {
    fc.assert(
      fc.property(positionsOfSize(2, 4), ({ board, side }) => {
        for (const attacker of SIDES) {
          const moves = Math.min(4, fewestMovesToForceWin(new CompactBoard(board), playerOf(attacker)));
          const tooFew = Math.max(0, attacker === side ? 2 * moves - 2 : 2 * moves - 1);
          expect(plainSearch().winsWithin(board, side, attacker, tooFew)).toBe(false);
        }
      }),
    );
  });

  it('the bound allows for a tile that the defender would shove into place', () => {
    expect(fewestMovesToForceWin(new CompactBoard(drawn('|..', '...', '...')), playerOf('red'))).toBe(2);
    expect(fewestMovesToForceWin(new CompactBoard(drawn('|..', '...', '.|.')), playerOf('red'))).toBe(1);
    expect(fewestMovesToForceWin(new CompactBoard(drawn('|..', 'X..', '.|.')), playerOf('red'))).toBe(2);
  });

  it("no forced win ends on the loser's move", () => {
    fc.assert(
      fc.property(positionsOfSize(2, 4), ({ board, side }) => {
        const forced = plainSearch().forced(board, side, 4);
        if (forced) expect(forced.plies % 2).toBe(forced.winner === side ? 1 : 0);
      }),
    );
  });
});

describe('the table', () => {
  it('may forget a position but never mistakes it, however full it is', () => {
    const table = new PositionTable(0);
    const boards = fc.sample(positionsOfSize(8), 600).map(({ board }) => new CompactBoard(board));
    const distinct = [...new Map(boards.map((board) => [board.words.join(), board])).values()];
    for (const [index, board] of distinct.entries()) table.store(board, 2, 1 + (index % 255), -index);
    const kept = range(distinct.length).filter((index) => table.find(distinct[index], 2) !== NO_ENTRY);
    expect(kept.length).toBeGreaterThan(100);
    for (const index of kept) {
      const entry = table.find(distinct[index], 2);
      expect([depthOf(entry), dataOf(entry)]).toEqual([1 + (index % 255), 0 - index]);
      expect(table.find(distinct[index], 3)).toBe(NO_ENTRY);
    }
  });
});
