import { type Cause, cause, excerpt, type Problem, problemsFrom, type Reading } from 'duelhall/kit';
import { EMPTY } from '../board.js';
import { BOARD_SIZE, cellOf, type Row } from './rows.js';

/** The cells of the whole board as one string, or all that is wrong with its rows. */
export function readCells(rows: readonly Row[]): Reading<string> {
  const numbered =
    rows.filter(({ values }) => laneNumberOf(values[0]) !== undefined).length > rows.length / 2;
  const written = rows.map(({ values }) => (numbered ? values.slice(1) : values));
  const grid = written.map(withoutTrailingCommas);
  const widths = [...new Set(grid.map((values) => values.length))];
  const width = widths.length === 1 && widths[0] !== 1 ? widths[0] : undefined;

  const problems: Problem[] = [];
  if (rows.length !== BOARD_SIZE || (width ?? BOARD_SIZE) !== BOARD_SIZE) {
    const size =
      width === undefined
        ? cause('wrong_row_count', { rows: rows.length })
        : cause('wrong_board_size', { rows: rows.length, cells: width });
    const hasSpareRow = rows.length > BOARD_SIZE && grid.some((values) => values.join('') === '');
    problems.push(...problemsFrom(hasSpareRow ? [size, cause('commas_are_a_row')] : [size]));
  }

  rows.forEach(({ line, text, values: [label = ''] }, index) => {
    const values = grid[index] ?? [];
    const faults: Cause[] = [];
    if (numbered && rows.length === BOARD_SIZE && laneNumberOf(label) !== index + 1)
      faults.push(cause('wrong_lane_number', { text: excerpt(label), lane: index + 1 }));
    if (width === undefined && values.length !== BOARD_SIZE)
      faults.push(
        cause('wrong_cell_count', {
          text: excerpt(text),
          cells: values.length,
          separators: separatorsIn(text),
        }),
      );
    else faults.push(...cellFaults(values));
    problems.push(...problemsFrom(faults, line));
  });

  if (problems.length > 0) return { ok: false, problems };
  return { ok: true, value: grid.flat().map(cellOf).join(''), notes: longRowNotes(rows, written) };
}

/** A comma too many in only some rows may be at their start, where it moves the cells after it. */
function longRowNotes(rows: readonly Row[], written: readonly string[][]): Problem[] {
  const fewest = Math.min(...written.map((values) => values.length));
  return rows.flatMap(({ line, text }, index) => {
    const values = written[index] ?? [];
    const filled = values.flatMap((value, at) =>
      cellOf(value) === EMPTY ? [] : { column: at + 1, text: value },
    );
    if (values.length === fewest || filled.length === 0) return [];
    return problemsFrom(
      [cause('row_too_long', { text: excerpt(text), cells: values.length, fewest, filled })],
      line,
    );
  });
}

function separatorsIn(text: string): 'commas' | 'semicolons' | 'tabs' {
  if (text.includes(',')) return 'commas';
  if (text.includes(';')) return 'semicolons';
  return text.includes('\t') ? 'tabs' : 'commas';
}

function laneNumberOf(label = ''): number | undefined {
  const digits = /^(?:lane|row)? ?(\d+)(?:\.0*)?$/i.exec(label)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function withoutTrailingCommas(values: readonly string[]): string[] {
  return values.slice(0, Math.max(BOARD_SIZE, values.findLastIndex((value) => value !== '') + 1));
}

function cellFaults(values: readonly string[]): Cause[] {
  const wrong = values.flatMap((value, index) =>
    cellOf(value) ? [] : { column: index + 1, text: excerpt(value) },
  );
  if (wrong.length === 0) return [];
  return [cause('cells_unknown', { cells: wrong.slice(0, BOARD_SIZE) })];
}
