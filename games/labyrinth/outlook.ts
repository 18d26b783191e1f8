import { type Board, cellAt, laneCells, opponentOf, type Side } from './board.js';
import { openLanes, push, STRAIGHT_TILE } from './rules.js';

// What a watcher is told of a position. It only counts tiles that anybody can see, so it gives a player no help.

export interface NearestPath {
  lane: number;
  /** The moves that it lacks, if the opponent stood still. */
  lacks: number;
}

/** Null if locks close all of that side's lanes. */
export function nearestPath(board: Board, side: Side): NearestPath | null {
  const tile = STRAIGHT_TILE[side];
  function lacksIn(lane: number, position: Board): number {
    const isPath = laneCells(board.size, side, lane).every((index) =>
      [tile, '+'].includes(cellAt(position, index)),
    );
    return isPath ? 0 : 1 + lacksIn(lane, push(position, side, { lane, tile }).board);
  }
  const paths = openLanes(board, side).map((lane) => ({ lane, lacks: lacksIn(lane, board) }));
  return paths.sort((a, b) => a.lacks - b.lacks)[0] ?? null;
}

export const lacksOf = (board: Board, side: Side): number =>
  nearestPath(board, side)?.lacks ?? Number.POSITIVE_INFINITY;

export type Remark =
  'canWin' | 'blockAndThreat' | 'threat' | 'block' | 'setback' | 'closer' | 'helps' | 'quiet';

/** The most important thing that a move did. */
export function remarkOn(before: Board, after: Board, mover: Side): Remark {
  const [own, ownBefore] = [lacksOf(after, mover), lacksOf(before, mover)];
  const [other, otherBefore] = [lacksOf(after, opponentOf(mover)), lacksOf(before, opponentOf(mover))];
  if (other === 1) return 'canWin';
  if (own === 1) return otherBefore === 1 ? 'blockAndThreat' : 'threat';
  if (otherBefore === 1) return 'block';
  if (other > otherBefore) return 'setback';
  if (own < ownBefore) return 'closer';
  return other < otherBefore ? 'helps' : 'quiet';
}
