import { splitFields, withoutEmptyEnd } from '../../../text/fields.js';
import { quoted } from '../../../text/printable.js';
import { listed } from '../../../text/words.js';
import { COLUMNS, type Column } from './values.js';

/** What each field of a line holds. Null is a column that the game has no use for. */
export type Layout = readonly (Column | null)[];

export type Header = { layout: Layout; note?: string } | { fault: string };

const HEADINGS: Record<Column, RegExp> = {
  name: /^(full|duell?er|student|player)?name$|^(duell?er|duell?ist|student|player|wizard)$/,
  house: /^house(name|letter|code)?$/,
  energy: /^(start|starting|initial)?energy(level|points)?$/,
  x: /^(start|pos|position)?x(pos|position|coord|coordinate)?$/,
  y: /^(start|pos|position)?y(pos|position|coord|coordinate)?$/,
};

/** With fewer known headings than this, a line is a title that happens to use the words. */
const FEWEST_HEADINGS = 3;

/** Undefined if the line is no header at all. */
export function readHeader(line: string, separators: readonly string[]): Header | undefined {
  // As in `Columns: name, house, energy, x (0-9), y (0-9)`.
  const text = line.replace(/^[\w ]+: (?=\w)/, '').replace(/\([^()]*\)/g, '');
  const headers = separators.flatMap((separator) => {
    const headings = withoutEmptyEnd(splitFields(text, separator) ?? []).map(({ value }) => value);
    return headerOf(headings) ?? [];
  });
  return headers.find((header) => 'layout' in header) ?? headers[0];
}

function headerOf(headings: readonly string[]): Header | undefined {
  if (headings.length < FEWEST_HEADINGS) return undefined;
  const layout = headings.map(columnOf);
  const missing = COLUMNS.filter((column) => !layout.includes(column));
  const known = COLUMNS.length - missing.length;
  if (known < FEWEST_HEADINGS || (missing.length > 0 && headings.length > COLUMNS.length + 1))
    return undefined;

  const expected = `expected ${listed(COLUMNS)}, once each, in any order`;
  if (missing.length > 0) return { fault: `The header has no ${listed(missing, 'or')} column: ${expected}.` };
  const repeated = COLUMNS.find((column) => layout.indexOf(column) !== layout.lastIndexOf(column));
  if (repeated) return { fault: `The header has more than one ${repeated} column: ${expected}.` };

  const unused = headings.filter((heading, index) => heading !== '' && layout[index] === null);
  if (unused.length === 0) return { layout };
  const names = unused.length > 5 ? `${unused.length} columns` : listed(unused.map(quoted));
  return { layout, note: `Ignored ${names}: a roster needs only ${listed(COLUMNS)}.` };
}

function columnOf(heading: string): Column | null {
  const word = heading.toLowerCase().replace(/[\s_.:#*-]/g, '');
  return COLUMNS.find((column) => HEADINGS[column].test(word)) ?? null;
}
