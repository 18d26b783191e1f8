import { range } from '../../lists.js';
import type { Reading } from '../../text/reading.js';
import { type Board, boardOf } from './board.js';

export const BOARD_SIZE = 7;

export function readBoard(file: string | Uint8Array): Reading<Board> {
  const text = typeof file === 'string' ? file : String.fromCharCode(...file);
  const rows = text.replace(/\n$/, '').split('\n');
  const problems = rows.flatMap((row, index) =>
    /^[ X|+-](,[ X|+-]){6}$/.test(row) ? [] : [{ line: index + 1, message: 'Expected 7 cells.' }],
  );
  if (problems.length > 0) return { ok: false, problems };
  if (rows.length !== BOARD_SIZE) return { ok: false, problems: [{ message: 'Expected 7 rows.' }] };
  return { ok: true, value: boardOf(rows.join('').replaceAll(',', '')), notes: [] };
}

export function writeBoard({ size, cells }: Board): string {
  return range(size)
    .map((row) => `${[...cells.slice(row * size, (row + 1) * size)].join(',')}\n`)
    .join('');
}
