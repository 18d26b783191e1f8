export interface Field {
  /** Trimmed, and without the quotes around it. */
  value: string;
  /** Trimmed, but otherwise as written. */
  written: string;
}

/** As a separator, any run of spaces and tabs. */
export const SPACES = ' ';

/** Word processors curl the quotes that people type. */
const CLOSING_QUOTES: Record<string, string> = { '"': '"', '“': '”' };

/** The fields of one line, by the rules of CSV. Null if a quote is never closed. */
export function splitFields(line: string, separator: string): Field[] | null {
  const text = separator === SPACES ? line.replaceAll('\t', ' ').trim() : line;
  const fields: Field[] = [];
  for (let start = 0; start <= text.length; ) {
    while (text[start] === ' ') start++;
    const quoteEnd = endOfQuotes(text, start);
    if (quoteEnd === -1) return null;
    const next = text.indexOf(separator, quoteEnd);
    const end = next === -1 ? text.length : next;
    const written = text.slice(start, end).trim();
    // In `"Mad-Eye" Moody` the quotes are part of the value.
    const isQuoted = quoteEnd > start && written.length === quoteEnd - start;
    fields.push({ written, value: isQuoted ? written.slice(1, -1).replaceAll('""', '"').trim() : written });
    start = end + 1;
  }
  return fields;
}

/** Just past the closing quote; `start` if no quote opens there; -1 if it is never closed. */
function endOfQuotes(text: string, start: number): number {
  const closing = CLOSING_QUOTES[text.charAt(start)];
  if (!closing) return start;
  let at = text.indexOf(closing, start + 1);
  while (at !== -1 && text[at + 1] === closing) at = text.indexOf(closing, at + 2);
  return at === -1 ? -1 : at + 1;
}

/** Spreadsheets pad each row to the width of the widest. */
export function withoutEmptyEnd(fields: readonly Field[]): Field[] {
  return fields.slice(0, fields.findLastIndex(({ value }) => value !== '') + 1);
}

export function quoteField(value: string): string {
  return `"${value.replaceAll('"', '""')}"`;
}

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAINLY_TEXT =
  /^\P{L}|^(?:true|false)$|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\P{L}*\d/iu;

/** `{code}` is a room's code, which a program must get as it is, and which no spreadsheet takes for a formula. */
export type Cell = string | number | { code: string };

function cellOf(value: Cell): string {
  if (typeof value === 'object') return quoteField(value.code);
  if (typeof value === 'number' || value === '') return String(value);
  return quoteField(NOT_PLAINLY_TEXT.test(value) ? `'${value}` : value);
}

/**
 * CSV in which text stays text in a spreadsheet. The byte-order mark tells Excel that it is UTF-8.
 * Put people's text in the first column: where the separator is a semicolon, only there do its quotes count.
 */
export function spreadsheetCsv(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}

/** What `spreadsheetCsv` gave, for a language whose spreadsheets write 1,5 and so put semicolons between cells. */
export function csvInLanguage(csv: string, language: string): string {
  if (!csv.startsWith('\ufeff') || !(1.5).toLocaleString(language).includes(',')) return csv;
  return csv.replace(/"[^"]*"|[,.]/g, (found) => ({ ',': ';', '.': ',' })[found] ?? found);
}
