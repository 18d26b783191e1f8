import type { ComponentChildren, VNode } from 'preact';
import { ownDayAt } from '../../puzzles/puzzle.js';
import { puzzleWords as words } from '../../words/en/puzzles.js';
import { NOTES } from './achieved.js';
import { addProgress, useAchieved } from './progress.js';

/** What one can do alone: `children`, the daily puzzle, and the lesson, which stands out until it is opened or skipped. */
export function PuzzleEntries({ children }: { children: ComponentChildren }): VNode {
  const { knowsOfLesson, streakOn, hasSolved } = useAchieved();
  const today = ownDayAt(Date.now()).day;
  const streak = streakOn(today);
  return (
    <section>
      <h2>{words.entries.title}</h2>
      <div class="buttons fill alone">
        {children}
        <a class="button large stacked" href="puzzles">
          <span class={hasSolved(today) ? 'solved' : undefined}>{words.daily.title}</span>{' '}
          {streak > 0 && <small>{words.entries.streak({ streak })}</small>}
        </a>
      </div>
      {knowsOfLesson ? (
        <a class="lesson-entry" href="learn">
          {words.entries.lesson}
        </a>
      ) : (
        <span class="lesson-entry offer">
          <a href="learn">{words.entries.offer}</a>
          <button type="button" class="quiet small" onClick={() => addProgress(NOTES.lessonOffered)}>
            {words.entries.skip}
          </button>
        </span>
      )}
    </section>
  );
}
