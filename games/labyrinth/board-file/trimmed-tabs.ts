import { cause, linesOf, problemsFrom, type Reading, range, refusal } from 'duelhall/kit';
import { BOARD_SIZE, type FoundRows, type Row } from './rows.js';

/**
 * An editor that trims lines takes the last empty cells off a row with tabs, and leaves an empty row blank.
 * Gives the rows with those put back, and refuses unless there is just one way to do it.
 */
export function restoreTrimmedTabs({ rows, top }: FoundRows, file: string): Reading<Row[]> {
  if (!looksTrimmed(rows)) return { ok: true, value: rows, notes: [] };

  const blanks = [...linesOf(file)]
    .filter(({ line, text }) => rows.length < BOARD_SIZE && text === '' && line > (top?.line ?? 0))
    .map((blank): Row => ({ ...blank, values: [] }));
  const lines = [...rows, ...blanks].sort((a, b) => a.line - b.line);
  const first = lines.findIndex(({ text }) => text !== '');
  const last = lines.findLastIndex(({ text }) => text !== '');
  // The board is seven lines in a run, which must take in every row that has cells.
  const earliestStart = Math.max(0, last + 1 - BOARD_SIZE);
  const latestStart = Math.min(first, lines.length - BOARD_SIZE);
  if (earliestStart !== latestStart)
    return refusal(cause('empty_rows_unclear', { rows: rows.length, blanks: blanks.length }));

  const width = rows.every(({ values }) => /^\d$/.test(values[0] ?? '')) ? BOARD_SIZE + 1 : BOARD_SIZE;
  const value = lines.slice(earliestStart, earliestStart + BOARD_SIZE).map((row) => ({
    ...row,
    values: range(Math.max(width, row.values.length)).map((index) => row.values[index] ?? ''),
  }));
  return { ok: true, value, notes: problemsFrom([cause('rows_trimmed')]) };
}

function looksTrimmed(rows: readonly Row[]): boolean {
  const isTrimmed = ({ text }: Row): boolean => !/[,;]/.test(text) && text === text.trimEnd();
  if (!rows.some(({ text }) => text.includes('\t')) || !rows.every(isTrimmed)) return false;
  // Seven rows of one width are whole, or else a board of the wrong size.
  const widths = new Set(rows.map(({ values }) => values.length));
  return rows.length < BOARD_SIZE || (rows.length === BOARD_SIZE && widths.size > 1);
}
