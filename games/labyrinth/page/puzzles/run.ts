import { pick, type Random } from 'duelhall/game';
import { itemAt, range } from 'duelhall/kit';
import { LENGTHS, lengthOf, PUZZLE_COUNT } from '../../puzzles/puzzle.js';

/** This many misses end a run. */
export const RUN_MISSES = 3;
const PUZZLES_OF_A_LENGTH = 3;

/** Adds a run's next puzzle: never the daily one, and a repeat only when its length has no other left. */
export function dealNext(dealt: readonly number[], daily: number, random: Random): number[] {
  const stage = Math.min(Math.floor(dealt.length / PUZZLES_OF_A_LENGTH), LENGTHS.length - 1);
  const fitting = range(PUZZLE_COUNT, 1).filter(
    (number) => lengthOf(number) === itemAt(LENGTHS, stage) && number !== daily,
  );
  const unseen = fitting.filter((number) => !dealt.includes(number));
  return [...dealt, pick(unseen.length > 0 ? unseen : fitting, random)];
}
