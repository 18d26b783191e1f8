import { counted, number } from 'duelhall/kit';
import { LANES, SIDES, type Side } from './labyrinth.js';

type Sided = { side: Side };
type Moves = { moves: number };
type Result = Moves & { day: number; misses: number; streak: number; link: string };

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const hours = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const dateOf = (day: number): string => days.format(day * 86_400_000);

/** What the puzzles and the lesson say. */
export const puzzleWords = {
  entries: {
    title: 'On your own',
    streak: ({ streak }: { streak: number }) => `Streak: ${number(streak)}`,
    lesson: 'Learn in a minute',
    offer: 'New? Take the lesson',
    skip: 'Skip',
  },
  board: {
    goal: ({ side, moves }: Sided & Moves) => `${SIDES[side]} to win in ${moves}`,
    aim: {
      red: 'You push up the columns. Only one of them wins in time.',
      blue: 'You push along the rows. Only one of them wins in time.',
    },
    right: ({ moves }: Moves) => `Right. Now win in ${moves}`,
    thinking: 'Thinking…',
    failed: 'This goes on once you are back online.',
    solved: 'Solved!',
    wrong: 'Not that one',
    gaveAway: ({ side }: Sided) => `That completes ${SIDES[side]}'s path.`,
    loses: ({ side, lane, moves }: Sided & Moves & { lane: number }) =>
      moves === 1
        ? `${SIDES[side]} answers in ${LANES[side]}\u00a0${lane}, and wins.`
        : `${SIDES[side]} answers in ${LANES[side]}\u00a0${lane}, and wins by force in ${counted(moves - 1, 'more move')}.`,
    slower: ({ side, lane, moves }: Sided & Moves & { lane: number }) =>
      `That wins too, but slower: after ${SIDES[side]}'s ${LANES[side]}\u00a0${lane} it takes ${counted(moves, 'more move')}.`,
    escapes: ({ side, lane }: Sided & { lane: number }) =>
      `${SIDES[side]} answers in ${LANES[side]}\u00a0${lane}, and you can't force a win in time.`,
    retry: 'Try again',
    hint: 'Show the lane (counts as a miss)',
    freeHint: 'Show the lane',
    hinted: ({ side, lane }: Sided & { lane: number }) => `The best move is in ${LANES[side]}\u00a0${lane}.`,
    unfetched: 'The puzzle could not be fetched.',
  },
  daily: {
    title: 'Daily puzzle',
    date: ({ day }: { day: number }) => `The puzzle of ${dateOf(day)}`,
    streak: 'Days in a row',
    misses: 'Misses',
    solved: ({ at }: { at: number }) => `You have solved it. The next comes at ${hours.format(at)}.`,
    isOut: 'A new puzzle is out.',
    openNew: 'Open the new puzzle',
    share: 'Your result, to share',
    result: ({ day, moves, misses, streak, link }: Result) =>
      `I solved duelhall's win in ${moves} of ${dateOf(day)} with ${misses > 0 ? counted(misses, 'miss', 'misses') : 'no miss'}. Streak: ${counted(streak, 'day')}. ${link}`,
  },
  run: {
    title: 'Puzzle run',
    rules: ({ misses }: { misses: number }) =>
      `The puzzles grow longer as you solve them, and ${counted(misses, 'miss', 'misses')} end the run.`,
    score: 'Solved',
    missesLeft: 'Misses left',
    best: 'Best run',
    next: 'Next puzzle',
    over: ({ score }: { score: number }) => `The run is over, with ${counted(score, 'puzzle')} solved.`,
    again: 'Start a new run',
  },
  retry: {
    title: 'Try again',
    about:
      'From just before the move that lost, you play on against the strongest defence, with no clock and no draws, and nothing is recorded.',
    open: 'Find a move that holds',
    unknown: 'No forced win was found here, for either side.',
    doomed: 'No move holds',
    holds: 'That holds, so far',
    winning: ({ moves }: Moves) => `You can win in ${moves}`,
    lost: ({ side, moves }: Sided & Moves) =>
      `A deeper look finds this lost already: ${SIDES[side]} wins in ${moves}.`,
    restart: 'Start over',
    back: 'Back to the game',
    badLink: 'This link holds no position to play from.',
  },
  lesson: {
    title: 'The lesson',
    step: ({ step, steps }: { step: number; steps: number }) => `Step ${step} of ${steps}`,
    push: {
      title: 'Push',
      task: 'You are Red, and push tiles in from the bottom. Push one into any column.',
      done: 'That is a whole turn. Blue does the same from the left, along the rows.',
    },
    shove: {
      title: 'Shove',
      task: 'Blue is one tile from a line across row 7. Break it: shove a blue tile out with an upright one.',
      done: 'A new tile shoves those ahead of it, and that broke the line.',
      nothingShoved: 'Column 7 has no blue tile to shove. Try another column.',
      lineCarried: "That shoved one, but your own tile carries Blue's line across. Use the upright tile.",
    },
    lock: {
      title: 'Lock',
      task: 'A lock never moves. See for yourself: push into column 4.',
      done: 'Nothing moved. In a game, that push would cost you the turn.',
      notBlocked: 'No lock is in the way there. Push into column 4.',
    },
    win: {
      title: 'Win',
      task: 'A line from bottom to top wins, whoever pushed its tiles in. Finish one.',
      done: 'You win! A cross carries a line both ways. That is the whole game.',
      noLine: 'No column is a line yet. It needs an upright tile or a cross in all seven cells.',
    },
    next: 'Next',
    skip: 'Skip the lesson',
    play: 'Play your first game',
    opponent: 'It is against the easy computer, with no clock.',
    howTo:
      'With a mouse, click a column. With a finger, tap it twice. With keys, press its number and Enter.',
  },
};
