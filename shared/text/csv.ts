import { quoteField } from './fields.js';

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAINLY_TEXT =
  /^\P{L}|^(?:true|false)$|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\P{L}*\d/iu;

function cellOf(value: string | number): string {
  if (typeof value === 'number' || value === '') return String(value);
  return quoteField(NOT_PLAINLY_TEXT.test(value) ? `'${value}` : value);
}

/**
 * CSV in which text stays text in a spreadsheet. The byte-order mark tells Excel that it is UTF-8.
 * Put people's text in the first column: where the separator is a semicolon, only there do its quotes count.
 */
export function spreadsheetCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}
