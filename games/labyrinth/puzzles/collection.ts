import type { Answer } from 'duelhall/game';
import { itemAt, refuseFor } from 'duelhall/kit';
import type { Board, Side } from '../board.js';
import { BOARD_SIZE, writeBoard } from '../board-file.js';
import { MINED } from './mined.js';
import {
  DAY_MS,
  type DailyPuzzle,
  dayAt,
  lengthOf,
  numberOfDay,
  PUZZLE_COUNT,
  type Puzzle,
  type ServedPuzzle,
  unpackBoard,
} from './puzzle.js';

const LINES = MINED.split('\n');

/** From 1 to `PUZZLE_COUNT`. */
export function puzzleNumbered(number: number): Puzzle {
  const [turn, packed] = itemAt(LINES, number - 1).split(' ') as [Side, string];
  return { board: unpackBoard(packed, BOARD_SIZE) as Board, turn, moves: lengthOf(number) };
}

function served(number: number): ServedPuzzle {
  const { board, turn, moves } = puzzleNumbered(number);
  return { number, board: writeBoard(board), owners: board.owners, turn, plies: 2 * moves - 1 };
}

/** Answers `/api/puzzles/:item`. */
export function servePuzzle(item: string, now: number): Answer<ServedPuzzle | DailyPuzzle> {
  const day = dayAt(now);
  if (item === 'daily')
    return { ok: true, ...served(numberOfDay(day)), day, msLeft: Math.ceil((day + 1) * DAY_MS - now) };
  if (/^[1-9]\d*$/.test(item) && Number(item) <= PUZZLE_COUNT) return { ok: true, ...served(Number(item)) };
  return refuseFor('not_found', 'no_such_puzzle', { count: PUZZLE_COUNT });
}
