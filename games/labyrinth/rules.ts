import { itemAt } from 'duelhall/kit';
import {
  type Board,
  cellAt,
  EMPTY,
  LOCK,
  laneCell,
  laneCells,
  lanesOf,
  opponentOf,
  ownerMark,
  type Side,
  type Tile,
} from './board.js';

export interface Move {
  lane: number;
  tile: Tile;
}

/** A complete line: one of this side's lanes. */
export interface Path {
  side: Side;
  lane: number;
}

/** What a push into a lane would do. */
export type Slide =
  | { blocked: true /** The lock's cell. */; lock: number }
  | {
      blocked: false;
      /** The cells whose tiles move on by one, from the entry onwards. */
      shoved: number[];
      /** Whether the last of them goes over the far edge. */
      falls: boolean;
    };

/** The straight tile that runs along a side's lanes. */
export const STRAIGHT_TILE: Record<Side, Tile> = { red: '|', blue: '-' };

/** Red moves first. */
export function sideToMove(ply: number): Side {
  return ply % 2 === 0 ? 'red' : 'blue';
}

export function slideOf(board: Board, side: Side, lane: number): Slide {
  const shoved: number[] = [];
  for (let step = 0; step < board.size; step++) {
    const index = laneCell(board.size, side, lane, step);
    const cell = cellAt(board, index);
    if (cell === LOCK) return { blocked: true, lock: index };
    if (cell === EMPTY) return { blocked: false, shoved, falls: false };
    shoved.push(index);
  }
  return { blocked: false, shoved, falls: true };
}

/** The board after a push. A blocked push forfeits the turn and leaves the board as it was. */
export function push(board: Board, side: Side, { lane, tile }: Move): { board: Board; forfeited: boolean } {
  const slide = slideOf(board, side, lane);
  if (slide.blocked) return { board, forfeited: true };
  const touched = slide.falls
    ? slide.shoved
    : [...slide.shoved, laneCell(board.size, side, lane, slide.shoved.length)];
  const shifted = (marks: string, entering: string): string => {
    let result = marks;
    let carried = entering;
    for (const index of touched) {
      result = result.slice(0, index) + carried + result.slice(index + 1);
      carried = itemAt(marks, index);
    }
    return result;
  };
  return {
    board: {
      size: board.size,
      cells: shifted(board.cells, tile),
      owners: shifted(board.owners, ownerMark(side)),
    },
    forfeited: false,
  };
}

export function pathOf({ size, cells }: Board, side: Side): Path | null {
  const straight = STRAIGHT_TILE[side];
  const carries = (cell: string | undefined): boolean => cell === '+' || cell === straight;
  for (let lane = 1; lane <= size; lane++) {
    let step = 0;
    while (step < size && carries(cells[laneCell(size, side, lane, step)])) step++;
    if (step === size) return { side, lane };
  }
  return null;
}

/** The path that ends the game after a move. The mover's counts first. */
export function winningPath(board: Board, mover: Side): Path | null {
  return pathOf(board, mover) ?? pathOf(board, opponentOf(mover));
}

/** Locks never move, so only a lane without one can ever be a path. */
export function openLanes(board: Board, side: Side): number[] {
  return lanesOf(board).filter((lane) =>
    laneCells(board.size, side, lane).every((index) => board.cells[index] !== LOCK),
  );
}

/** Rooms add these draws, because good players can hold each other off for ever. */
export const MAX_PLIES = 400;
export const REPETITIONS_TO_DRAW = 3;

/** The same for two positions with the same lines and side to move, whoever owns the tiles. */
export function positionKey(board: Board, toMove: Side): string {
  return `${toMove[0]}${board.cells}`;
}
