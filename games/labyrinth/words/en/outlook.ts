import { counted } from 'duelhall/kit';
import { LANES, SIDES, type Side } from './labyrinth.js';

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
