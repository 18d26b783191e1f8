import { range } from '../../../lists.js';
import { linesOf } from '../../../text/text-file.js';
import { BOARD_SIZE, type Row } from './rows.js';

/**
 * An editor that trims lines takes the last empty cells off a row with tabs, and leaves an empty row blank.
 * Gives the rows with those put back, or undefined if nothing was trimmed or there are two ways to do it.
 */
export function restoreTrimmedTabs(rows: readonly Row[], file: string): Row[] | undefined {
  const isTrimmed = ({ text }: Row): boolean => !/[,;]/.test(text) && text === text.trimEnd();
  if (!rows.some(({ text }) => text.includes('\t')) || !rows.every(isTrimmed)) return undefined;

  const widths = new Set(rows.map(({ values }) => values.length));
  // Seven rows of one width are whole, or else a board of the wrong size.
  if (rows.length >= BOARD_SIZE && widths.size === 1) return undefined;
  const blanks = rows.length < BOARD_SIZE ? [...linesOf(file)].filter(({ text }) => text === '') : [];
  if (rows.length + blanks.length !== BOARD_SIZE) return undefined;

  const width = rows.every(({ values }) => /^\d$/.test(values[0] ?? '')) ? BOARD_SIZE + 1 : BOARD_SIZE;
  return [...rows, ...blanks.map((blank) => ({ ...blank, values: [] }))]
    .sort((a, b) => a.line - b.line)
    .map((row) => ({
      ...row,
      values: range(Math.max(width, row.values.length)).map((index) => row.values[index] ?? ''),
    }));
}
