import { counted } from 'duelhall/kit';
import { LANES, SIDES, type Side } from './labyrinth.js';

/** The Labyrinth's rules, as its page explains them. */
export const labyrinthRuleWords = {
  red: ({ red }: { red: string }) =>
    `${red} moves first, pushes tiles up from the bottom, and wins with an unbroken line from bottom to top in one column.`,
  blue: ({ blue }: { blue: string }) =>
    `${blue} pushes in from the left, and wins with an unbroken line from left to right in one row.`,
  cross:
    "A cross serves both sides. Grey tiles were there at the start, and slide like any other. Anybody's tiles count in a path, so you can complete your opponent's.",
  lock: 'A new tile shoves those ahead of it, even off the far edge. A lock never moves: pushing one forfeits the turn.',
  endings: ({ maxPlies }: { maxPlies: number }) =>
    `A push that completes both paths wins for the mover. A game is drawn by agreement, when a position stands a third time, or after ${maxPlies} turns. Clocks start once both sides have moved.`,
  lesson: 'Learn it on the board, in a minute',
  keysTitle: 'Keys:',
  enterKey: 'Enter',
  keys: ({ lanes, tiles, enter }: { lanes: string; tiles: string; enter: string }) =>
    `${lanes} or the arrows choose a lane, ${tiles} choose a tile, and ${enter} pushes.`,
};

type Lane = { side: Side; lane: number };
type Path = Lane & { lacks: number };

/** What a watcher is told of a position. A remark's `lane` is that of its side's nearest path. */
export const outlookWords = {
  side: ({ side, isAhead }: { side: Side; isAhead: boolean }) =>
    `${SIDES[side]}${isAhead ? ' is ahead' : ''}`,
  lacks: ({ side, lane, lacks }: Path) =>
    `${counted(lacks, 'move')} from a path in ${LANES[side]}\u00a0${lane}`,
  complete: ({ side, lane }: Path) => `A path in ${LANES[side]}\u00a0${lane}`,
  shutOut: 'No lane is open',
  remarks: {
    canWin: ({ side, lane }: Lane) => `${SIDES[side]} can win now, in ${LANES[side]}\u00a0${lane}!`,
    blockAndThreat: ({ side, lane }: Lane) =>
      `${SIDES[side]} blocks, and threatens ${LANES[side]}\u00a0${lane}!`,
    threat: ({ side, lane }: Lane) => `${SIDES[side]} threatens to finish ${LANES[side]}\u00a0${lane}!`,
    block: ({ side }: Lane) => `${SIDES[side]} blocks the threat.`,
    setback: ({ side }: Lane) => `${SIDES[side]} sets the other side back.`,
    closer: ({ side }: Lane) => `${SIDES[side]} gets closer.`,
    helps: ({ side }: Lane) => `${SIDES[side]}'s move helps the other side.`,
    quiet: (_move: Lane) => 'Neither side is any closer.',
  },
};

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
