import { type Cause, cause, excerpt, splitFields, withoutEmptyEnd } from 'duelhall/kit';
import { COLUMNS, type Column } from './values.js';

/** What each field of a line holds. Null is a column that the game has no use for. */
export type Layout = readonly (Column | 'surname' | null)[];

export type Header = { layout: Layout; notes: Cause[] } | { faults: Cause[] };

const HEADINGS: Record<Column, RegExp> = {
  name: /^(full|duell?er|student|player)?name$|^(duell?er|duell?ist|student|player|wizard)$/,
  house: /^house(name|letter|code)?$/,
  energy: /^(start|starting|initial)?energy(level|points)?$/,
  x: /^(start|pos|position)?x(pos|position|coord|coordinate)?$/,
  y: /^(start|pos|position)?y(pos|position|coord|coordinate)?$/,
};
/** As the page names the columns in its other languages. They count where no English heading does. */
const OTHER_HEADINGS: Partial<Record<Column, RegExp>> = {
  name: /^nom(e|bre)?$/,
  house: /^(casa|maison|haus)$/,
  energy: /^[eé]nerg(ie|[ií]a)$/,
};
const FIRST_NAME = /^(first|given|fore)name$/;
const LAST_NAME = /^(last|family|sur)name$/;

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
  const layout = layoutOf(headings);
  const missing = COLUMNS.filter((column) => !layout.includes(column));
  const known = COLUMNS.length - missing.length;
  if (known < FEWEST_HEADINGS || (missing.length > 0 && headings.length > COLUMNS.length + 1))
    return undefined;

  const unused = headings.filter((heading, index) => heading !== '' && layout[index] === null).map(excerpt);
  if (missing.length > 0) {
    const lack = cause('columns_missing', { columns: missing });
    return { faults: unused.length > 0 ? [cause('headings_unknown', { headings: unused }), lack] : [lack] };
  }
  const repeated = COLUMNS.find((column) => layout.indexOf(column) !== layout.lastIndexOf(column));
  if (repeated) return { faults: [cause('column_repeated', { column: repeated })] };

  if (unused.length === 0) return { layout, notes: [] };
  const ignored =
    unused.length > 5
      ? cause('many_columns_ignored', { count: unused.length })
      : cause('columns_ignored', { headings: unused });
  return { layout, notes: [ignored] };
}

function layoutOf(headings: readonly string[]): Layout {
  const words = headings.map((heading) => heading.toLowerCase().replace(/[\s_.:#*-]/g, ''));
  const english = words.map((word) => COLUMNS.find((column) => HEADINGS[column].test(word)));
  const isNamed = words.some((word) => FIRST_NAME.test(word) || LAST_NAME.test(word));
  const lacking = COLUMNS.filter((column) => !english.includes(column) && !(column === 'name' && isNamed));
  const layout = words.map(
    (word, at) => english[at] ?? lacking.find((column) => OTHER_HEADINGS[column]?.test(word)) ?? null,
  );
  const whole = layout.indexOf('name');
  const first = words.findIndex((word) => FIRST_NAME.test(word));
  const last = words.findIndex((word) => LAST_NAME.test(word));
  // `Name` beside `Surname` is a first name. Any other name column holds the whole name already.
  if (whole !== -1 && (first !== -1 || words[whole] !== 'name')) return layout;
  const nameAt = [whole, first, last].find((at) => at !== -1);
  return layout.map((column, at) => (at === nameAt ? 'name' : at === last ? 'surname' : column));
}
