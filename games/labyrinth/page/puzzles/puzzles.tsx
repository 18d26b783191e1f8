import {
  CopyField,
  Figures,
  fetchPatiently,
  SERVICE_URL,
  SHARE_URL,
  useRemembered,
  useTicking,
} from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DAY_MS, type DailyPuzzle, numberOfDay, ownDayAt, type ServedPuzzle } from '../../puzzles/puzzle.js';
import { puzzleWords as words } from '../../words/en/puzzles.js';
import { dealNext, NOTES, RUN_MISSES } from './achieved.js';
import { type Attempt, Challenge, FRESH_ATTEMPT, isSolved, type Task } from './challenge.js';
import { addProgress, useAchieved } from './progress.js';

const CLOCK_READING_MS = 1000;

type OwnDaily = ServedPuzzle & { day: number; nextAt: number };

async function fetchPuzzle<Served = ServedPuzzle>(item: number | 'daily'): Promise<Served> {
  const response = await fetchPatiently(`api/puzzles/${item}`);
  return response.ok ? response.json() : Promise.reject(new Error(response.statusText));
}

/** The puzzle of the player's own date. The time is the server's, since a device's clock may be days off. */
async function fetchDaily(): Promise<OwnDaily> {
  const served = await fetchPuzzle<DailyPuzzle>('daily');
  const now = (served.day + 1) * DAY_MS - served.msLeft;
  const { day, endsAt } = ownDayAt(now);
  const nextAt = Date.now() + endsAt - now;
  return { ...(day === served.day ? served : await fetchPuzzle(numberOfDay(day))), day, nextAt };
}

interface Fetched<Served> {
  puzzle: Served | undefined;
  /** What to show while there is no puzzle. */
  placeholder: VNode;
  fetchAgain(): void;
}

function usePuzzle<Served>(item: number | 'daily', fetchIt: () => Promise<Served>): Fetched<Served> {
  const [tries, setTries] = useState(0);
  const key = `${item} ${tries}`;
  const [latest, setLatest] = useState<{ key: string; puzzle?: Served }>();
  useLayoutEffect(() => {
    let isWanted = true;
    void fetchIt()
      .catch(() => undefined)
      .then((puzzle) => isWanted && setLatest({ key, puzzle }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  const fetchAgain = (): void => setTries(tries + 1);
  const hasAnswer = latest?.key === key;
  const placeholder = hasAnswer ? (
    <div class="message" role="alert">
      <p>{words.board.unfetched}</p>
      <button type="button" onClick={fetchAgain}>
        {words.board.retry}
      </button>
    </div>
  ) : (
    <div class="message">
      <progress aria-label={words.board.thinking} />
    </div>
  );
  return { puzzle: hasAnswer ? latest.puzzle : undefined, placeholder, fetchAgain };
}

/** The server writes the file, so it needs none of the reader's care. */
function taskOf({ board, owners, turn, plies }: ServedPuzzle): Task {
  const cells = board.replace(/[,\n]/g, '');
  return { board: { size: Math.sqrt(cells.length), cells, owners }, turn, moves: (plies + 1) / 2 };
}

/** Today's puzzle. One that is open at midnight stays, and still counts for its own day. */
export function Daily(): VNode | null {
  const { puzzle, placeholder, fetchAgain } = usePuzzle('daily', fetchDaily);
  return puzzle ? <PuzzleOfDay key={puzzle.day} puzzle={puzzle} onNew={fetchAgain} /> : placeholder;
}

function PuzzleOfDay({ puzzle, onNew }: { puzzle: OwnDaily; onNew(): void }): VNode {
  const { day, nextAt } = puzzle;
  const task = taskOf(puzzle);
  const achieved = useAchieved();
  // Two days' attempts, as one tab may still show yesterday's.
  const [kept, keep] = useRemembered<{ day: number; attempt: Attempt } | null>(`daily-${day % 2}`, null);
  const isDone = achieved.hasSolved(day);
  const misses = achieved.missesOn(day);
  const attempt = kept?.day === day ? kept.attempt : FRESH_ATTEMPT;
  const onChange = (next: Attempt): void => {
    if (!isDone && next.misses > attempt.misses) addProgress(NOTES.missed(day, misses + 1));
    if (!isDone && isSolved(next)) addProgress(NOTES.solved(day));
    keep({ day, attempt: next });
  };
  useTicking(CLOCK_READING_MS);
  const isOld = Date.now() >= nextAt;
  const streak = achieved.streakOn(day);
  const link = `${SHARE_URL ?? SERVICE_URL}/puzzles`;
  const result = isDone && (
    <CopyField
      label={words.daily.share}
      value={words.daily.result({ day, moves: task.moves ?? 0, misses, streak, link })}
    />
  );
  const onward = (
    <a class="button" href="puzzles/run">
      {words.run.title}
    </a>
  );
  return (
    <Challenge task={task} attempt={attempt} onChange={onChange} isCounted={!isDone} onward={result}>
      {isOld && (
        <section class="card prompt" role="alert">
          <p>{words.daily.isOut}</p>
          <button type="button" class="primary" onClick={onNew}>
            {words.daily.openNew}
          </button>
        </section>
      )}
      <section class="card">
        <h2>{words.daily.date({ day })}</h2>
        <Figures
          figures={[
            [words.daily.streak, streak],
            [words.daily.misses, misses],
          ]}
        />
        {isDone && !isOld && <p>{words.daily.solved({ at: nextAt + CLOCK_READING_MS })}</p>}
        {!isSolved(attempt) && result}
      </section>
      {onward}
    </Challenge>
  );
}

interface RunState {
  /** The puzzles so far. The last is on the board. */
  dealt: number[];
  score: number;
  /** Its misses are the whole run's. */
  attempt: Attempt;
}

const deal = (dealt: number[]): number[] =>
  dealNext(dealt, numberOfDay(ownDayAt(Date.now()).day), Math.random);
const newRun = (): RunState => ({ dealt: deal([]), score: 0, attempt: FRESH_ATTEMPT });

/** Puzzles that grow longer. Any page can show it, with `children` in its panel. */
export function PuzzleRun({ children }: { children?: ComponentChildren }): VNode | null {
  const [first] = useState(newRun);
  const [run, setRun] = useRemembered('run', first);
  const { dealt, score, attempt } = run;
  // At once, or a reload would deal another.
  useLayoutEffect(() => setRun(run), []);
  const { bestRun } = useAchieved();
  const number = dealt.at(-1) ?? 1;
  const { puzzle, placeholder } = usePuzzle(number, () => fetchPuzzle(number));
  if (!puzzle) return placeholder;

  const isOver = attempt.misses >= RUN_MISSES;
  const onChange = (next: Attempt): void => {
    const scores = !isOver && isSolved(next);
    if (scores) addProgress(NOTES.run(dealt.length));
    setRun({ dealt, score: scores ? dealt.length : score, attempt: next });
  };
  const goOn = (): void =>
    setRun(isOver ? newRun() : { dealt: deal(dealt), score, attempt: { line: [], misses: attempt.misses } });
  const onward = (
    <button type="button" class="primary large" onClick={goOn}>
      {isOver ? words.run.again : words.run.next}
    </button>
  );
  return (
    <Challenge
      key={puzzle.number}
      task={taskOf(puzzle)}
      attempt={attempt}
      onChange={onChange}
      isCounted={!isOver}
      onward={onward}
    >
      {isOver && (
        <section class="card prompt" role="alert">
          <p>{words.run.over({ score })}</p>
          {!isSolved(attempt) && onward}
        </section>
      )}
      <section class="card">
        <Figures
          figures={[
            [words.run.score, score],
            [words.run.missesLeft, Math.max(0, RUN_MISSES - attempt.misses)],
            [words.run.best, bestRun],
          ]}
        />
        <small>{words.run.rules({ misses: RUN_MISSES })}</small>
      </section>
      {children}
    </Challenge>
  );
}
