import type { Board, Side } from '../board.js';
import { type Analysis, analyze } from '../computer/analyze.js';
import { type Review, reviewGameInSteps } from '../computer/review.js';
import { judge, lookAt, type Question, type Verdict } from '../puzzles/judge.js';
import type { Move } from '../rules.js';

// Analysis runs in the browser, so it costs the server nothing and the server gives no hints.

export interface Tasks {
  review: { start: Board; moves: Move[]; loser: Side | null };
  analyze: { board: Board };
  judge: Question;
  look: { board: Board; side: Side; moves: number | null };
}
export interface Findings {
  review: Review;
  analyze: Analysis;
  judge: Verdict;
  look: ReturnType<typeof lookAt>;
}
export type Task = { [Kind in keyof Tasks]: { kind: Kind } & Tasks[Kind] }[keyof Tasks];

/** `progress` is from 0 to 1. */
export interface Report<Kind extends keyof Tasks> {
  progress: number;
  finding?: Findings[Kind];
}

const REVIEW_POSITIONS_PER_PLY = 60_000;
const ANALYSIS_MS = 3000;

const report = (message: Report<keyof Tasks>): void => postMessage(message);

addEventListener('message', ({ data: task }: MessageEvent<Task>) => {
  report({ progress: 0 });
  if (task.kind === 'judge') return report({ progress: 1, finding: judge(task) });
  if (task.kind === 'look')
    return report({ progress: 1, finding: lookAt(task.board, task.side, task.moves) });
  if (task.kind === 'analyze')
    return report({ progress: 1, finding: analyze(task.board, 'red', { timeMs: ANALYSIS_MS }) });
  const steps = reviewGameInSteps(task.start, task.moves, REVIEW_POSITIONS_PER_PLY, task.loser);
  let step = steps.next();
  for (; !step.done; step = steps.next()) report({ progress: step.value.done / step.value.total });
  report({ progress: 1, finding: step.value });
});
