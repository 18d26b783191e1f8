import {
  cause,
  excerpt,
  isComment,
  type Line,
  linesOf,
  type Problem,
  problemsFrom,
  type Reading,
  range,
  refusal,
  splitFields,
  type TextFile,
} from 'duelhall/kit';
import { type Cell, EMPTY, LOCK } from '../board.js';

export const BOARD_SIZE = 7;

/** A line that is meant as a row of the board, though its values may be wrong. */
export interface Row extends Line {
  values: string[];
}

export interface FoundRows {
  rows: Row[];
  notes: Problem[];
  /** The last title or lane headings above the rows. */
  top?: { line: number; isTitle: boolean };
}

const CELL_SPELLINGS = new Map<string, Cell>([
  ['', EMPTY],
  ['.', EMPTY],
  ['X', LOCK],
  ['x', LOCK],
  ['|', '|'],
  ['+', '+'],
  ['-', '-'],
  ['–', '-'],
  ['—', '-'],
  ['−', '-'],
]);

const MAX_TITLE_LINES = 5;

/** An apostrophe is how a spreadsheet is told that `+` or `-` starts no formula. */
export function cellOf(value: string): Cell | undefined {
  return CELL_SPELLINGS.get(value.replace(/^['‘’](?=.)/, ''));
}

/** Finds the rows among the titles, comments, blank lines and lane numbers. */
export function findRows({ text: file, separator }: TextFile): FoundRows {
  const rows: Row[] = [];
  const notes: Problem[] = [];
  let margin = 0;
  let top: FoundRows['top'];
  for (const { line, text } of linesOf(file)) {
    const values = valuesOf(text, separator);
    if (values.length === 1 && text.trim() === '') continue;
    const firstLane = laneHeadingsStart(values);
    // An empty row of tabs with a comment beside it begins like a comment.
    const isEmptyRow = values.length >= BOARD_SIZE && values.join('') === '';
    if (firstLane !== undefined) {
      margin = firstLane;
      if (rows.length === 0) top = { line, isTitle: false };
    } else if (isComment(text) && !isEmptyRow) {
      if (values.length >= BOARD_SIZE && values.slice(1).some((value) => cellOf(value)))
        notes.push(...problemsFrom([cause('skipped_comment', { text: excerpt(text) })], line));
    } else if (rows.length === 0 && notes.length < MAX_TITLE_LINES && looksLikeTitle(values)) {
      notes.push(...problemsFrom([cause('skipped_title', { text: excerpt(text.trim()) })], line));
      top = { line, isTitle: true };
    } else rows.push({ line, text, values });
  }
  return { rows: withoutMargin(withoutStrayTabs(rows), margin), notes, top };
}

function valuesOf(line: string, declared?: string): string[] {
  const commentStart = line.search(/\s# +\S/);
  const text = commentStart === -1 ? line : line.slice(0, commentStart + 1);
  const timesIn = (separator: string): number => text.split(separator).length - 1;
  // Tabs come last, because they may only be padding around the commas.
  const candidates = [...(declared ? [declared] : []), ...[',', ';'].sort((a, b) => timesIn(b) - timesIn(a))];
  const separator = candidates.find((candidate) => text.includes(candidate)) ?? '\t';
  return (
    splitFields(text, separator)?.map(({ value }) => value) ?? text.split(separator).map((v) => v.trim())
  );
}

/** Where lane 1 is, if these are headings such as `1` to `7`, `Lane 1` to `Lane 7` or `A` to `G`. */
function laneHeadingsStart(values: readonly string[]): number | undefined {
  const isHeading = (value: string, index: number): boolean =>
    value.replace(/^[\p{L} _]*/u, '') === String(index + 1) || value.toUpperCase() === 'ABCDEFG'[index];
  return [0, 1].find((start) => {
    const headings = values.slice(start, start + BOARD_SIZE);
    const rest = values.slice(start + BOARD_SIZE);
    return headings.length === BOARD_SIZE && headings.every(isHeading) && rest.join('') === '';
  });
}

/** A title has words and no cells. `Q,,,,,,` and `X X X` are rows with a mistake in them. */
function looksLikeTitle(values: readonly string[]): boolean {
  const filled = values.filter((value) => value !== '');
  if (filled.some((value) => cellOf(value)) || filled.length > 3) return false;
  if (values.length === 1) return /[^\sxXoO.'"_|+–—-]/.test(filled.join(''));
  return filled.some((value) => /[^\P{L}xX]{2}/u.test(value));
}

/** A line of tabs alone is a row of empty cells only where the other rows use tabs too. */
function withoutStrayTabs(rows: readonly Row[]): Row[] {
  const usesTabs = !rows.some(({ text }) => /[,;]/.test(text));
  return rows.filter(({ text, values }) => text.trim() !== '' || (usesTabs && values.length >= BOARD_SIZE));
}

/** Headings that start in the second column may have nothing under their corner. */
function withoutMargin(rows: Row[], margin: number): Row[] {
  const hasMargin = margin > 0 && rows.every(({ values }) => values.length > BOARD_SIZE && values[0] === '');
  return hasMargin ? rows.map((row) => ({ ...row, values: row.values.slice(margin) })) : rows;
}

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
