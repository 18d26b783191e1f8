import type { VNode } from 'preact';
import { dayAt } from '../../../shared/games/labyrinth/puzzles/puzzle.js';
import { puzzleWords as words } from '../../../shared/words/en/puzzles.js';
import { NOTES } from './achieved.js';
import { addProgress, useAchieved } from './progress.js';

/** The home page's ways to the daily puzzle and the lesson, which stands out until it is opened or skipped. */
export function PuzzleEntries(): VNode {
  const { knowsOfLesson, streakOn } = useAchieved();
  return (
    <div class="puzzle-entries">
      <a href="puzzles">{words.entries.daily({ streak: streakOn(dayAt(Date.now())) })}</a>
      {knowsOfLesson ? (
        <a href="learn">{words.entries.lesson}</a>
      ) : (
        <span class="offer">
          <a href="learn">{words.entries.offer}</a>
          <button type="button" class="quiet small" onClick={() => addProgress(NOTES.lessonOffered)}>
            {words.entries.skip}
          </button>
        </span>
      )}
    </div>
  );
}
