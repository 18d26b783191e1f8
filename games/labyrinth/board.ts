import { range } from 'duelhall/kit';

export const SIDES = ['red', 'blue'] as const;
export type Side = (typeof SIDES)[number];
export const SIDE_NAMES: Record<Side, string> = { red: 'Red', blue: 'Blue' };

export const TILES = ['-', '|', '+'] as const;
export type Tile = (typeof TILES)[number];

export const EMPTY = ' ';
export const LOCK = 'X';
export type Cell = Tile | typeof EMPTY | typeof LOCK;

/** A square board. Each string has one character for each cell, row by row from the top left. */
export interface Board {
  size: number;
  /** A space, `X`, `-`, `|` or `+`. */
  cells: string;
  /** Who pushed each tile in: `r`, `b`, or a space for nobody. */
  owners: string;
}

/** A board whose tiles belong to neither side. */
export function boardOf(cells: string): Board {
  return { size: Math.sqrt(cells.length), cells, owners: ' '.repeat(cells.length) };
}

export function cellAt(board: Board, index: number): Cell {
  return board.cells[index] as Cell;
}

export function ownerAt(board: Board, index: number): Side | null {
  return SIDES.find((side) => ownerMark(side) === board.owners[index]) ?? null;
}

export function ownerMark(side: Side): string {
  return side === 'red' ? 'r' : 'b';
}

export function opponentOf(side: Side): Side {
  return side === 'red' ? 'blue' : 'red';
}

export function lanesOf(board: Board): number[] {
  return range(board.size, 1);
}

/** The index of the cell that lies `step` cells from where a side pushes into a lane. */
export function laneCell(size: number, side: Side, lane: number, step: number): number {
  return side === 'red' ? (size - 1 - step) * size + lane - 1 : (lane - 1) * size + step;
}

/** The indexes of a lane's cells, from where its side pushes in to the far edge. */
export function laneCells(size: number, side: Side, lane: number): number[] {
  const cells: number[] = [];
  for (let step = 0; step < size; step++) cells.push(laneCell(size, side, lane, step));
  return cells;
}
