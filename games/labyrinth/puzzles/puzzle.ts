import { itemAt } from 'duelhall/kit';
import { type Board, EMPTY, LOCK, type Side } from '../board.js';

/** `turn` wins by force in exactly `moves` moves of its own. */
export interface Puzzle {
  board: Board;
  turn: Side;
  moves: number;
}

/** What `/api/puzzles/:number` gives. */
export interface ServedPuzzle {
  number: number;
  /** A board file. */
  board: string;
  /** Who pushed each tile in, which a board file can't say. */
  owners: string;
  turn: Side;
  plies: number;
}

export interface DailyPuzzle extends ServedPuzzle {
  day: number;
  /** Until the next one. */
  msLeft: number;
}

/** The puzzles come in weeks, each with one of every length, from Monday's to Sunday's. */
export const LENGTHS = [2, 3, 4, 5, 6, 7, 8] as const;
export const WEEKS = 58;
export const PUZZLE_COUNT: number = WEEKS * LENGTHS.length;

export const DAY_MS: number = 24 * 60 * 60_000;
/** Day 0, the first of January 1970, was a Thursday. */
const DAYS_SINCE_MONDAY = 3;

/** Counted from 1970, in UTC. */
export function dayAt(time: number): number {
  return Math.floor(time / DAY_MS);
}

/** The day that this device's calendar shows, and the time at which it ends. */
export function ownDayAt(time: number): { day: number; endsAt: number } {
  const date = new Date(time);
  const day = dayAt(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
  return { day, endsAt: date.setHours(24, 0, 0, 0) };
}

export function numberOfDay(day: number): number {
  return ((day + DAYS_SINCE_MONDAY) % PUZZLE_COUNT) + 1;
}

export function lengthOf(number: number): number {
  return itemAt(LENGTHS, (number - 1) % LENGTHS.length);
}

/** A letter for each cell with its owner. */
const LETTERS = ' Xabcdefghi';
const CELLS = `${EMPTY}${LOCK}-|+-|+-|+`;
const OWNERS = '     rrrbbb';

/** A board with its colours, fit for an address: a letter for a tile or a lock, and a number for a run of empty cells. */
export function packBoard({ cells, owners }: Board): string {
  return [...cells]
    .map((cell, index) => LETTERS[CELLS.indexOf(cell, OWNERS.indexOf(itemAt(owners, index)))])
    .join('')
    .replace(/ +/g, (run) => String(run.length));
}

/** Null unless it is a packed board of this size. */
export function unpackBoard(packed: string, size: number): Board | null {
  const letters = packed.replace(/\d{1,2}/g, (run) => EMPTY.repeat(Number(run)));
  const kinds = [...letters].map((letter) => LETTERS.indexOf(letter));
  if (kinds.length !== size * size || kinds.includes(-1)) return null;
  const spelt = (marks: string): string => kinds.map((kind) => marks[kind]).join('');
  return { size, cells: spelt(CELLS), owners: spelt(OWNERS) };
}
