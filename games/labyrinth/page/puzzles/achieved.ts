import { pick, type Random } from 'duelhall/game';
import { itemAt, type Progress, range } from 'duelhall/kit';
import { LENGTHS, lengthOf, PUZZLE_COUNT } from '../../puzzles/puzzle.js';

/** A day's misses are kept as the day and then the count in two digits, since progress holds only numbers. */
const MISSES_BASE = 100;

export interface Achieved {
  /** Whether the lesson was opened or turned down. */
  knowsOfLesson: boolean;
  bestRun: number;
  hasSolved(day: number): boolean;
  missesOn(day: number): number;
  /** The days in a row whose puzzles were solved. It stands until `today` has passed unsolved. */
  streakOn(today: number): number;
}

/** Each thing to remember, as progress to add. */
export const NOTES = {
  lessonOffered: { lesson: 1 },
  lessonDone: { lesson: 2 },
  run: (score: number): Progress => ({ 'puzzles.run': score }),
  solved: (day: number): Progress => ({ 'puzzles.solved': [day] }),
  missed: (day: number, misses: number): Progress => ({
    'puzzles.misses': [day * MISSES_BASE + Math.min(misses, MISSES_BASE - 1)],
  }),
};

export function achievedIn(parts: Progress[]): Achieved {
  const numbersOf = (key: string): number[] => parts.flatMap((part) => part[key] ?? []);
  const solved = new Set(numbersOf('puzzles.solved'));
  return {
    knowsOfLesson: numbersOf('lesson').length > 0,
    bestRun: Math.max(0, ...numbersOf('puzzles.run')),
    hasSolved: (day) => solved.has(day),
    missesOn: (day) =>
      Math.max(
        0,
        ...numbersOf('puzzles.misses')
          .map((note) => note - day * MISSES_BASE)
          .filter((misses) => misses < MISSES_BASE),
      ),
    streakOn(today): number {
      const last = solved.has(today) ? today : today - 1;
      let streak = 0;
      while (solved.has(last - streak)) streak++;
      return streak;
    },
  };
}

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
