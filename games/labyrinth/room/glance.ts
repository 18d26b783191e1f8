import type { Glance } from 'duelhall/game';
import { range } from 'duelhall/kit';
import { cellAt, EMPTY, LOCK, laneCells, ownerAt, SIDES, type Side } from '../board.js';
import { CompactBoard, playerOf } from '../computer/compact-board.js';
import { pushesToWin } from '../computer/evaluate.js';
import type { LabyrinthState } from './fold.js';

// The Labyrinth as it is seen from outside its room: on a tournament's wall, and in a link's picture.

export type LabyrinthGlance = Pick<LabyrinthState, 'board' | 'clock' | 'result'> & {
  ply: number;
  last: LabyrinthState['moves'][number] | null;
  /** The computer's sides, whose clocks never run. */
  untimed?: Side[];
};

const SHORT_OF_TIME_MS = 30_000;

/** A game is exciting when a side is near a path, more so when both are, and when a clock is low. */
function excitementOf({ board, clock, result }: LabyrinthState): number {
  if (result) return 0;
  const compact = new CompactBoard(board);
  const nearness = SIDES.map((side) => Math.max(0, 1 - pushesToWin(compact, playerOf(side)) / board.size));
  const leastMs = clock ? Math.min(clock.leftMs.red, clock.leftMs.blue) : SHORT_OF_TIME_MS;
  const hurry = Math.max(0, 1 - leastMs / SHORT_OF_TIME_MS);
  return Math.round(40 * Math.max(...nearness) + 35 * Math.min(...nearness) + 25 * hurry) / 100;
}

export function glance(state: LabyrinthState): Glance {
  const { board, clock, result, moves, seats } = state;
  const view: LabyrinthGlance = { board, clock, result, ply: moves.length, last: moves.at(-1) ?? null };
  const untimed = SIDES.filter((side) => seats[side].kind === 'computer');
  if (clock && untimed.length > 0) view.untimed = untimed;
  return { view, excitement: excitementOf(state) };
}

const SLABS = { red: ['#d5483c', 17], blue: ['#3b7bdb', 2], nobody: ['#857a72', 7] } as const;
const LINES = { '-': 'M0 20h40', '|': 'M20 0v40', '+': 'M0 20h40M20 0v40' };

/** The board in cells of 40, with the winner's path lit. */
export function picture({ board, result }: LabyrinthState): string {
  const { size } = board;
  const path = result?.winner && result.lane ? laneCells(size, result.winner, result.lane) : [];
  const slab = (fill: string, radius: number, more = ''): string =>
    `<rect x="2" y="2" width="36" height="36" rx="${radius}" fill="${fill}" ${more}/>`;
  function drawn(index: number): string {
    const cell = cellAt(board, index);
    if (cell === EMPTY) return slab('#342834', 4);
    if (cell === LOCK)
      return `${slab('#3d3438', 7, 'stroke="#a88b55"')}<path d="M17.8 20.6a5 5 0 1 1 4.4 0L24 30h-8z" fill="#d9b46a"/>`;
    const [fill, radius] = SLABS[ownerAt(board, index) ?? 'nobody'];
    const [stroke, width] = path.includes(index) ? ['#ffd84d', 9] : ['#fdf3dc', 5];
    return `${slab(fill, radius)}<path d="${LINES[cell]}" stroke="${stroke}" stroke-width="${width}"/>`;
  }
  const cells = range(size * size).map(
    (index) =>
      `<g transform="translate(${6 + 40 * (index % size)} ${6 + 40 * Math.floor(index / size)})">${drawn(index)}</g>`,
  );
  const side = 40 * size + 12;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}"><rect width="${side}" height="${side}" rx="8" fill="#211823"/>${cells.join('')}</svg>`;
}
