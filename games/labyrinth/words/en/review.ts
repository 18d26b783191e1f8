import { LANES, SIDES, type Side } from './labyrinth.js';

type Slip = { side: Side; move: number };

/** What the review of a Labyrinth game says. */
export const reviewWords = {
  failed: 'This goes on once you are back online.',
  working: 'Reviewing the game',
  plot: 'Who stood better after each move',
  redBetter: 'Red better',
  blueBetter: 'Blue better',
  noBlunder: 'No single move lost this game.',
  showBetter: 'Show the better move',
  retry: 'Try again from here',
  showWinning: 'Show the winning move',
  hadWin: ({ side }: { side: Side }) => `${SIDES[side]} had a forced win when the game ended.`,
  missedWin: ({ side, move }: Slip) => `${SIDES[side]} missed a forced win on move ${move}.`,
  lost: ({ side, move, lane }: Slip & { lane: number }) =>
    `${SIDES[side]} lost the game on move ${move}, in ${LANES[side]}\u00a0${lane}.`,
  lostFromWin: ({ side, move, lane }: Slip & { lane: number }) =>
    `${SIDES[side]} lost the game on move ${move}, in ${LANES[side]}\u00a0${lane}. Until then, ${SIDES[side]} had a forced win.`,
};
