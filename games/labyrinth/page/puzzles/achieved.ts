import type { Progress } from 'duelhall/kit';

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
