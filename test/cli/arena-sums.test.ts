import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readEntrants as readFor } from '../../cli/arena/entrants.js';
import { gameCount, pairingsOf } from '../../cli/arena/schedule.js';
import { standingsOf } from '../../cli/arena/standings.js';
import { chargedMs } from '../../cli/programs/move-timer.js';
import { readBoard } from '../../games/labyrinth/board-file.js';
import { DEFAULT_BOARD } from '../../games/labyrinth/bundled-boards.js';
import { labyrinthArena } from '../../games/labyrinth/cli/arena.js';
import { moveIn, questionFor } from '../../games/labyrinth/cli/program.js';
import { lineAfter, openingLine } from '../../games/labyrinth/room/fold.js';
import { range } from '../../shared/lists.js';
import { LEVELS } from '../../shared/table/state.js';

const { board } = DEFAULT_BOARD;
const readEntrants = (texts) => readFor(texts, LEVELS);

describe('the line protocol', () => {
  it('asks in eight lines', () => {
    expect(questionFor(lineAfter(openingLine(board), { lane: 1, tile: '|' }), 950)).toBe(
      'blue 1 950\n..X.X..\n..+.+..\nX+...+X\n+.....+\nX+...+X\n..+.+..\n|.X.X..\n',
    );
  });

  it('takes a lane and a tile, and nothing else', () => {
    expect(moveIn(' 4 |\r', board)).toEqual({ lane: 4, tile: '|' });
    for (const answer of ['', '0 |', '8 |', '4', '4 X', '4 | +', '-1'])
      expect(moveIn(answer, board)).toBeNull();
  });
});

describe("a move's time", () => {
  const threads = (...uses) =>
    new Map(uses.map(([ranMs, queuedMs, isBusy], id) => [id, { ranMs, queuedMs, isBusy }]));

  it.each([
    ['at work on a busy machine', threads([600, 70, true]), 100],
    ['at work on two threads', threads([800, 70, true], [250, 0, true]), 300],
    ['asleep', threads([500, 70, false]), 1000],
    ['asleep after a long wait for a core', threads([510, 870, false]), 200],
    ['on a system that tells nothing', threads(), 1000],
  ])('of a second, for a program %s', (_, now, charged) => {
    expect(chargedMs(1000, threads([500, 70, false]), now)).toBe(charged);
  });
});

describe('entrants', () => {
  it('are told apart from their names', () => {
    expect(readEntrants(['./bot --depth=3', 'Ada=X=1 ./bot', 'Ada=level:easy'])).toEqual([
      { name: './bot --depth=3', command: './bot --depth=3' },
      { name: 'Ada', command: 'X=1 ./bot' },
      { name: 'Ada (2)', level: 'easy' },
    ]);
    expect(() => readEntrants(['level:wizard'])).toThrow('The levels are random');
    expect(() => readEntrants(['Ada='])).toThrow('has no command');
  });
});

describe('the schedule', () => {
  it('has each pair play each of its playable openings once with each side', () => {
    const sizes = [fc.integer({ min: 2, max: 6 }), fc.integer({ min: 1, max: 4 }), fc.nat()] as const;
    const property = fc.property(...sizes, (size, openings, seed) => {
      const entrants = readEntrants(range(size).map(String));
      const plan = {
        entrants,
        gamesEachPair: 2 * openings,
        game: labyrinthArena(board),
        openingMoves: 2,
        seed,
      };
      const pairings = [...pairingsOf(plan)];
      const starts = new Set(pairings.map(({ opening }) => opening.start));
      expect(pairings.map(({ number }) => number)).toEqual(range(gameCount(plan), 1));
      expect([...starts].map((start) => readBoard(start).ok)).toEqual(Array(openings).fill(true));
      const distinct = new Set(
        pairings.map(({ red, blue, opening }) => red.name + blue.name + opening.start),
      );
      expect(distinct.size).toBe(openings * size * (size - 1));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('the standings', () => {
  const games = (count: number, red: string, blue: string, winner) =>
    Array(count).fill({ red, blue, winner });

  it('rate three wins in four as 191 Elo, with the textbook interval', () => {
    const [a, b] = standingsOf(
      ['b', 'a'],
      [...games(3000, 'a', 'b', 'red'), ...games(1000, 'a', 'b', 'blue')],
    );
    expect([a.name, a.points, a.elo, b.elo, a.eloError]).toEqual(['a', 3000, 95, -95, 6]);
  });

  it('share a rank, count a draw as a half, and keep a clean sweep finite', () => {
    const rows = standingsOf(
      ['a', 'b', 'c'],
      [...games(2, 'a', 'b', null), ...games(2, 'c', 'a', 'red'), ...games(2, 'b', 'c', 'blue')],
    );
    expect(rows.map(({ name, rank, points }) => `${rank} ${name} ${points}`).sort()).toEqual([
      '1 c 4',
      '2 a 1',
      '2 b 1',
    ]);
    expect(rows[0].elo).toBeGreaterThan(100);
    expect(rows[0].elo + rows[0].eloError).toBeLessThan(1000);
  });
});
