import type { Feat, Level } from 'duelhall/kit';
import {
  type DemoProps,
  DialogButton,
  Figures,
  HomeCard,
  type HomeParts,
  lazy,
  OpenRoomButton,
  PlaySomeone,
  type RecordFacts,
  titleOf,
} from 'duelhall/view';
import type { ComponentType, VNode } from 'preact';
import type { Cell, Side } from '../board.js';
import { ownDayAt } from '../puzzles/puzzle.js';
import { boardWords, labyrinthHomeWords as words } from '../words/en/home.js';
import { ladderWords } from '../words/en/ladder.js';
import { puzzleWords } from '../words/en/puzzles.js';
import { TilePicture } from './board.js';
import { Ladder, NextRungButton } from './ladder.js';
import { NOTES } from './puzzles/achieved.js';
import { addProgress, useAchieved } from './puzzles/progress.js';
import { LabyrinthSetup } from './setup.js';

// The Labyrinth's parts of the pages outside its rooms.

const PuzzlePage = lazy(async () => (await import('./puzzles/page.js')).PuzzlePage);

export const sections: HomeParts['sections'] = {
  puzzles: PuzzlePage,
  learn: PuzzlePage,
  editor: lazy(async () => (await import('./editor.js')).BoardEditor),
};

export { NextRungButton as FirstGameButton } from './ladder.js';
export { MatchOptions } from './setup.js';

export const Demo: ComponentType<DemoProps> = lazy(async () => (await import('./demo.js')).Demo);

export function MainButton(): VNode {
  return (
    <OpenRoomButton class="primary large" request={{ game: 'labyrinth', opponent: 'human' }}>
      {words.playFriend}
    </OpenRoomButton>
  );
}

const TILE_ROW: [Cell, Side | null][] = [
  ['-', 'blue'],
  ['+', 'red'],
  ['-', 'blue'],
  ['X', null],
];

export function Card(): VNode {
  const picture = (
    <div class="picture tight">
      {TILE_ROW.map(([cell, owner], index) => (
        <TilePicture key={index} cell={cell} owner={owner} />
      ))}
    </div>
  );
  return (
    <HomeCard game="labyrinth" picture={picture} description={words.card}>
      <DialogButton class="large" label={boardWords.setup.title}>
        {(close) => <LabyrinthSetup onClose={close} />}
      </DialogButton>
    </HomeCard>
  );
}

/** What one can do alone: the ladder, the daily puzzle, and the lesson, which stands out until it is opened or skipped. */
function PlayAlone(): VNode {
  const { knowsOfLesson, streakOn, hasSolved } = useAchieved();
  const today = ownDayAt(Date.now()).day;
  const streak = streakOn(today);
  return (
    <section>
      <h2>{puzzleWords.entries.title}</h2>
      <div class="buttons fill alone">
        <NextRungButton />
        <a class="button large stacked" href="puzzles">
          <span class={hasSolved(today) ? 'solved' : undefined}>{puzzleWords.daily.title}</span>{' '}
          {streak > 0 && <small>{puzzleWords.entries.streak({ streak })}</small>}
        </a>
      </div>
      {knowsOfLesson ? (
        <a class="lesson-entry" href="learn">
          {puzzleWords.entries.lesson}
        </a>
      ) : (
        <span class="lesson-entry offer">
          <a href="learn">{puzzleWords.entries.offer}</a>
          <button type="button" class="quiet small" onClick={() => addProgress(NOTES.lessonOffered)}>
            {puzzleWords.entries.skip}
          </button>
        </span>
      )}
    </section>
  );
}

export function PlayNow(): VNode {
  return (
    <>
      <PlayAlone />
      <PlaySomeone game="labyrinth" title={titleOf('labyrinth')} lead={words.rated} />
    </>
  );
}

function PuzzlesCard(): VNode {
  const { streakOn, hasSolved, bestRun } = useAchieved();
  const today = ownDayAt(Date.now()).day;
  return (
    <section class="card">
      <h2>{words.puzzles.title}</h2>
      <Figures
        figures={[
          [puzzleWords.daily.streak, streakOn(today)],
          [puzzleWords.run.best, bestRun],
        ]}
      />
      <div class="even">
        <a class={hasSolved(today) ? 'button solved' : 'button'} href="puzzles">
          {puzzleWords.daily.title}
        </a>
        <a class="button" href="puzzles/run">
          {puzzleWords.run.title}
        </a>
      </div>
    </section>
  );
}

export function Achievements({ feats }: { feats: Feat[] }): VNode {
  return (
    <>
      <PuzzlesCard />
      <Ladder feats={feats} />
    </>
  );
}

export function describeRecord(facts: {
  level?: Level;
  board?: keyof typeof ladderWords.boards;
  clock?: string;
}): RecordFacts {
  return { ...facts, variant: facts.board && ladderWords.boards[facts.board] };
}
