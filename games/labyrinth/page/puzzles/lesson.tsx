import { itemAt } from 'duelhall/kit';
import { openNewRoom, recall, remember, useBusy } from 'duelhall/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '../../board.js';
import { unpackBoard } from '../../puzzles/puzzle.js';
import { type Move, pathOf, push, slideOf } from '../../rules.js';
import { puzzleWords } from '../../words/en/puzzles.js';
import { NOTES } from './achieved.js';
import { PracticeTable } from './practice-table.js';
import { addProgress } from './progress.js';

const words = puzzleWords.lesson;

interface Step {
  name: 'push' | 'shove' | 'lock' | 'win';
  packed: string;
  /** Why a move doesn't do what the step asks, or null if it does. */
  faultOf(board: Board, move: Move): string | null;
}

const STEPS: Step[] = [
  { name: 'push', packed: '49', faultOf: () => null },
  {
    name: 'shove',
    packed: '42gggggg1',
    faultOf: (_, { lane, tile }) =>
      lane === 7 ? words.shove.nothingShoved : tile === '|' ? null : words.shove.lineCarried,
  },
  {
    name: 'lock',
    packed: '24X6e6g6e3',
    faultOf: (board, { lane }) => (slideOf(board, 'red', lane).blocked ? null : words.lock.notBlocked),
  },
  {
    name: 'win',
    packed: '2X8e2ggggi6e3X2e2gg2c6e2',
    faultOf: (board, move) =>
      pathOf(push(board, 'red', move).board, 'red') === null ? words.win.noLine : null,
  },
];

/** The rules in four moves on the board itself. */
export function Lesson(): VNode {
  const [{ index, move }, setPlace] = useState<{ index: number; move?: Move }>(() => ({
    index: recall('lesson-step', 0) % STEPS.length,
  }));
  const [isBusy, run] = useBusy();
  const { name, packed, faultOf } = itemAt(STEPS, index);
  const board = unpackBoard(packed, 7) as Board;
  const fault = move && faultOf(board, move);
  const isDone = fault === null;
  const isFinished = isDone && index === STEPS.length - 1;
  useLayoutEffect(() => addProgress(isFinished ? NOTES.lessonDone : NOTES.lessonOffered), [isFinished]);
  useLayoutEffect(() => remember('lesson-step', isFinished ? null : index), [index, isFinished]);

  const goOn = (): void =>
    isFinished
      ? run(() => openNewRoom({ game: 'labyrinth', opponent: 'easy', side: 'red' }))
      : setPlace({ index: index + Number(isDone) });
  const action = move && (
    <button type="button" class="primary large" disabled={isBusy} onClick={goOn}>
      {isFinished ? words.play : isDone ? words.next : puzzleWords.board.retry}
    </button>
  );
  return (
    <PracticeTable
      key={index}
      start={board}
      side="red"
      moves={move ? [move] : []}
      headline={move && !isDone ? puzzleWords.board.wrong : words[name].title}
      detail={isDone ? words[name].done : (fault ?? words[name].task)}
      onPush={move ? undefined : (pushed) => setPlace({ index, move: pushed })}
      action={action}
    >
      <section class="card">
        <h2>{words.step({ step: index + 1, steps: STEPS.length })}</h2>
        <p>{isFinished ? words.opponent : words.howTo}</p>
        {isFinished ? <a href="puzzles">{puzzleWords.daily.title}</a> : <a href="./">{words.skip}</a>}
      </section>
    </PracticeTable>
  );
}
