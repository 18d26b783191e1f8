import { quoted } from '../../../text/printable.js';
import type { Problem, Reading } from '../../../text/reading.js';
import { counted, listed } from '../../../text/words.js';
import { EMPTY } from '../board.js';
import { BOARD_SIZE, cellOf, type Row } from './rows.js';

const EXPECTED_SIZE = `expected ${BOARD_SIZE} rows of ${BOARD_SIZE} cells`;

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
    const size = counted(rows.length, 'row') + (width === undefined ? '' : ` of ${counted(width, 'cell')}`);
    const hasSpareRow = rows.length > BOARD_SIZE && grid.some((values) => values.join('') === '');
    const hint = hasSpareRow ? ' A line of nothing but commas is a row of empty cells.' : '';
    problems.push({ message: `The board has ${size}: ${EXPECTED_SIZE}.${hint}` });
  }

  rows.forEach(({ line, text, values: [label = ''] }, index) => {
    const values = grid[index] ?? [];
    const faults: string[] = [];
    if (numbered && rows.length === BOARD_SIZE && laneNumberOf(label) !== index + 1)
      faults.push(`The lane number is ${quoted(label)}: expected ${index + 1}, counting from the top.`);
    if (width === undefined && values.length !== BOARD_SIZE)
      faults.push(
        `${quoted(text)} has ${counted(values.length, 'cell')}: expected ${BOARD_SIZE}, with ${separatorsIn(text)} between them.`,
      );
    else faults.push(...cellFaults(values));
    if (faults.length > 0) problems.push({ line, message: faults.join(' ') });
  });

  if (problems.length > 0) return { ok: false, problems };
  return { ok: true, value: grid.flat().map(cellOf).join(''), notes: longRowNotes(rows, written) };
}

/** A comma too many in only some rows may be at their start, where it moves the cells after it. */
function longRowNotes(rows: readonly Row[], written: readonly string[][]): Problem[] {
  const fewest = Math.min(...written.map((values) => values.length));
  return rows.flatMap(({ line, text }, index) => {
    const values = written[index] ?? [];
    const places = values.flatMap((value, at) =>
      cellOf(value) === EMPTY ? [] : `${value} in column ${at + 1}`,
    );
    if (values.length === fewest || places.length === 0) return [];
    const found = `${quoted(text)} has ${values.length} cells, where another row has ${fewest}.`;
    return { line, message: `${found} Read its first ${BOARD_SIZE}, with ${listed(places)}.` };
  });
}

function separatorsIn(text: string): string {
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

function cellFaults(values: readonly string[]): string[] {
  const wrong = values.flatMap((value, index) =>
    cellOf(value) ? [] : `cell ${index + 1} is ${quoted(value)}`,
  );
  if (wrong.length === 0) return [];
  return [`In this row, ${wrong.slice(0, BOARD_SIZE).join(', ')}: expected X, -, |, + or a space.`];
}
