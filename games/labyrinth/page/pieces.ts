import { itemAt, range } from 'duelhall/kit';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Board, type Cell, cellAt, EMPTY, laneCells, ownerAt, type Side } from '../board.js';
import type { LabyrinthState } from '../room/fold.js';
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

/** Long enough to see one's own tile slide before the computer's, and to outlast a double tap. */
const SLIDE_MS = 450;
const MOST_PLIES_BEHIND = 2;

/** How many plies to draw: each gets time to slide, but a backlog, as after sleep, is skipped. */
export function useShownPlies({ moves, epoch }: LabyrinthState, side: Side | null): number {
  const [shown, setShown] = useState({ plies: moves.length, epoch });
  const changedAt = useRef(0);
  const behind = moves.length - shown.plies;
  const mustJump = epoch !== shown.epoch || behind < 0 || behind > MOST_PLIES_BEHIND || document.hidden;
  useLayoutEffect(() => {
    if (behind === 0 && epoch === shown.epoch) return undefined;
    const advance = (): void => {
      changedAt.current = Date.now();
      setShown({ plies: shown.plies + (mustJump ? behind : 1), epoch });
    };
    // One's own move is on the board already as a preview, and would blink out while it waited.
    const waitMs =
      mustJump || sideToMove(shown.plies) === side
        ? 0
        : Math.min(SLIDE_MS, changedAt.current + SLIDE_MS - Date.now());
    if (waitMs <= 0) return advance();
    const timer = setTimeout(advance, waitMs);
    return () => clearTimeout(timer);
  }, [behind, mustJump, epoch, shown, side]);
  return mustJump ? moves.length : shown.plies;
}
