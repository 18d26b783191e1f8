import { roomPath, TopBar, useRemembered } from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SIDES } from '../../board.js';
import { unpackBoard } from '../../puzzles/puzzle.js';
import { winningPath } from '../../rules.js';
import { puzzleWords as words } from '../../words/en/puzzles.js';
import { Rules } from '../position.js';
import { type Attempt, Challenge, FRESH_ATTEMPT } from './challenge.js';
import { Lesson } from './lesson.js';
import { Daily, PuzzleRun } from './puzzles.js';

/** Plays on from the position in the address, where a review has put it. */
function Retry(): VNode {
  const query = new URLSearchParams(location.search);
  const board = unpackBoard(query.get('board') ?? '', 7);
  const turn = SIDES.find((side) => side === query.get('turn'));
  const [kept, keep] = useRemembered<{ search: string; attempt: Attempt } | null>('retry', null);
  // Another tab may try another position, and must not reset this one.
  const [attempt, setAttempt] = useState(kept?.search === location.search ? kept.attempt : FRESH_ATTEMPT);
  if (!board || !turn || winningPath(board, turn)) return <p class="message">{words.retry.badLink}</p>;
  const onChange = (next: Attempt): void => {
    setAttempt(next);
    keep({ search: location.search, attempt: next });
  };
  const restart = (
    <button type="button" disabled={attempt.line.length === 0} onClick={() => onChange(FRESH_ATTEMPT)}>
      {words.retry.restart}
    </button>
  );
  const back = (
    <a
      class="button"
      href={`${roomPath(encodeURIComponent(query.get('room') ?? ''))}?game=${Number(query.get('game')) || 1}`}
    >
      {words.retry.back}
    </a>
  );
  return (
    <Challenge
      task={{ board, turn, moves: null }}
      attempt={attempt}
      onChange={onChange}
      isCounted={false}
      onward={back}
    >
      <section class="card">
        <p>{words.retry.about}</p>
        <div class="buttons fill">
          {restart}
          {back}
        </div>
      </section>
    </Challenge>
  );
}

function RunPage(): VNode {
  return (
    <PuzzleRun>
      <a class="button" href="puzzles">
        {words.daily.title}
      </a>
    </PuzzleRun>
  );
}

const PAGES = {
  daily: { title: words.daily.title, Body: Daily },
  run: { title: words.run.title, Body: RunPage },
  retry: { title: words.retry.title, Body: Retry },
  learn: { title: words.lesson.title, Body: Lesson },
} as const;

/** `name` is the last part of the address. */
export function PuzzlePage({ name }: { name: string }): VNode {
  const { title, Body } = PAGES[Object.hasOwn(PAGES, name) ? (name as keyof typeof PAGES) : 'daily'];
  return (
    <>
      <TopBar title={title}>
        <Rules />
      </TopBar>
      <main>
        <Body />
      </main>
    </>
  );
}
