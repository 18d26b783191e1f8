import { itemAt, range } from 'duelhall/kit';
import { type Board, type Cell, cellAt, EMPTY, laneCells, ownerAt, type Side } from '../board.js';
import { type Move, push, sideToMove, slideOf } from '../rules.js';

/** A tile or a lock with an identity, so that the same element slides from cell to cell. */
export interface Piece {
  /** The ply that pushed it in. Below -1 for one that the board began with. */
  id: number;
  cell: Cell;
  owner: Side | null;
  row: number;
  column: number;
  /** Just shoved over the far edge. */
  hasFallen?: boolean;
}

export interface Layout {
  board: Board;
  pieces: Piece[];
}

/** `firstPly` is for moves that begin in the middle of a game. */
export function layoutAfter(start: Board, moves: readonly Move[], firstPly = 0): Layout {
  const { size } = start;
  const ids = range(size * size).map((index) => -2 - index);
  const pieceAt = (board: Board, index: number): Piece => ({
    id: itemAt(ids, index),
    cell: cellAt(board, index),
    owner: ownerAt(board, index),
    row: Math.floor(index / size),
    column: index % size,
  });

  let board = start;
  let fallen: Piece[] = [];
  for (const [ply, move] of moves.entries()) {
    const side = sideToMove(firstPly + ply);
    const slide = slideOf(board, side, move.lane);
    fallen = [];
    if (slide.blocked) continue;
    const lane = laneCells(size, side, move.lane);
    const overTheEdge = side === 'red' ? { row: -1 } : { column: size };
    if (slide.falls)
      fallen = [{ ...pieceAt(board, itemAt(lane, size - 1)), ...overTheEdge, hasFallen: true }];
    for (let step = Math.min(slide.shoved.length, size - 1); step >= 0; step--)
      ids[itemAt(lane, step)] = step === 0 ? ply : itemAt(ids, itemAt(lane, step - 1));
    board = push(board, side, move).board;
  }
  const standing = range(size * size).flatMap((index) =>
    cellAt(board, index) === EMPTY ? [] : pieceAt(board, index),
  );
  // In a fixed order, because moving an element in the document would cut its transition short.
  return { board, pieces: [...standing, ...fallen].sort((a, b) => a.id - b.id) };
}
