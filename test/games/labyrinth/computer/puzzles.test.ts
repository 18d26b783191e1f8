import { expect, test } from 'vitest';
import { opponentOf } from '../../../../games/labyrinth/board.js';
import { readBoard } from '../../../../games/labyrinth/board-file.js';
import { analyze } from '../../../../games/labyrinth/computer/analyze.js';
import { achievedIn, dealNext, NOTES } from '../../../../games/labyrinth/page/puzzles/achieved.js';
import { puzzleNumbered, servePuzzle } from '../../../../games/labyrinth/puzzles/collection.js';
import { judge } from '../../../../games/labyrinth/puzzles/judge.js';
import { onlySolution } from '../../../../games/labyrinth/puzzles/proofs.js';
import {
  DAY_MS,
  lengthOf,
  PUZZLE_COUNT,
  packBoard,
  unpackBoard,
} from '../../../../games/labyrinth/puzzles/puzzle.js';
import { push } from '../../../../games/labyrinth/rules.js';
import { range } from '../../../../shared/lists.js';
import { seededRandom, shuffled } from '../../../../shared/random.js';
import { everyMove, plainSearch, straightMoves } from './plain-search.js';

const numbers = range(PUZZLE_COUNT, 1);
const puzzles = numbers.map(puzzleNumbered);
const sampleOf = (moves: number, count: number) =>
  shuffled(
    puzzles.filter((puzzle) => puzzle.moves === moves),
    seededRandom(moves),
  ).slice(0, count);

test('a puzzle is served as a board file that `analyze` wins in just its plies', () => {
  for (const number of numbers.filter((each) => lengthOf(each) <= 6 || each % 5 === 0)) {
    const { board, turn, plies } = servePuzzle(String(number), 0);
    const { forced } = analyze(readBoard(board).value, turn, { positions: 3_000_000 });
    expect(forced, `puzzle ${number}`).toEqual({ winner: turn, plies });
  }
});

test('the puzzles all differ, are for both sides, and seldom push one lane throughout', () => {
  expect(new Set(puzzles.map(({ board }) => board.cells)).size).toBe(PUZZLE_COUNT);
  expect(puzzles.filter(({ turn }) => turn === 'blue').length / PUZZLE_COUNT).toBeCloseTo(0.5, 0.5);
  const short = puzzles.filter(({ moves }) => moves <= 4);
  const solutions = [...short, ...[5, 6, 7].flatMap((moves) => sampleOf(moves, 2))].map((puzzle) =>
    onlySolution(puzzle),
  );
  expect(solutions).not.toContain(null);
  expect(solutions.filter((lanes) => new Set(lanes).size === 1).length).toBeLessThan(PUZZLE_COUNT / 6);
});

test('by the plain rules, a short puzzle has its length and one winning lane at every step, and each tile is judged rightly', () => {
  function check(search, board, turn, moves) {
    expect(search.forced(board, turn, 2 * moves - 1)).toEqual({ winner: turn, plies: 2 * moves - 1 });
    const winning = everyMove(board).filter(
      (move) => search.forcedBy(board, turn, move, 2 * moves - 1)?.winner === turn,
    );
    expect(new Set(winning.map(({ lane }) => lane)).size).toBe(1);
    for (const move of winning) {
      const after = push(board, turn, move).board;
      const { isSound, reply } = judge({ board: after, player: turn, movesLeft: moves - 1 });
      expect(isSound).toBe(true);
      if (moves > 1) check(search, push(after, opponentOf(turn), reply).board, turn, moves - 1);
    }
  }
  for (const { board, turn, moves } of puzzles.filter(({ moves }) => moves <= 3))
    check(plainSearch(moves === 2 ? everyMove : straightMoves), board, turn, moves);
});

test('a wrong move is answered by a reply that the plain rules confirm', () => {
  for (const puzzle of sampleOf(3, 1)) {
    const { board, turn } = puzzle;
    const [right] = onlySolution(puzzle);
    for (const move of straightMoves(board, turn).filter(({ lane }) => lane !== right)) {
      const after = push(board, turn, move).board;
      const { isSound, reply, outlook } = judge({ board: after, player: turn, movesLeft: 2 });
      expect(isSound).toBe(false);
      if (!reply) continue;
      const forced = plainSearch().forcedBy(after, opponentOf(turn), reply, 4);
      expect(forced?.winner).not.toBe(turn);
      if (forced) expect(outlook).toEqual({ winner: forced.winner, moves: Math.ceil(forced.plies / 2) });
    }
  }
});

test('the daily puzzle turns at midnight UTC, is shortest on Mondays, and repeats in no year', () => {
  const monday = Date.UTC(2027, 0, 4);
  expect(servePuzzle('daily', monday - 1)).toMatchObject({ plies: 15, msLeft: 1 });
  expect(servePuzzle('daily', monday)).toMatchObject({ plies: 3, msLeft: DAY_MS });
  expect(new Set(range(366).map((day) => servePuzzle('daily', monday + day * DAY_MS).number)).size).toBe(366);
});

test('a packed board keeps its colours, and nothing else unpacks', () => {
  for (const { board } of puzzles) expect(unpackBoard(packBoard(board), 7)).toEqual(board);
  for (const text of ['', '48', '50', '48z', '999999']) expect(unpackBoard(text, 7)).toBeNull();
});

test('a run grows longer, without a repeat or the daily puzzle', () => {
  const random = seededRandom(1);
  const dealt = range(75).reduce((before) => dealNext(before, 7, random), []);
  expect(dealt.slice(0, 7).map(lengthOf)).toEqual([2, 2, 2, 3, 3, 3, 4]);
  expect(new Set([7, ...dealt]).size).toBe(76);
});

test('a streak stands until a day has passed unsolved, and misses belong to their day', () => {
  const achieved = achievedIn([...[5, 7, 8].map(NOTES.solved), NOTES.missed(7, 2), NOTES.missed(8, 150)]);
  expect([6, 7, 8, 9, 10].map(achieved.streakOn)).toEqual([1, 1, 2, 2, 0]);
  expect([6, 7, 8, 9].map(achieved.missesOn)).toEqual([0, 2, 99, 0]);
});
