import { type Cause, cause, excerpt, type Field, SPACES, splitFields, withoutEmptyEnd } from 'duelhall/kit';
import type { Dueler } from '../dueler.js';
import type { Layout } from './header.js';
import { COLUMNS, type Column, duelerOf, houseOf } from './values.js';

interface Success {
  dueler: Dueler;
  notes: Cause[];
  /** What followed the dueler, from its `#` on. */
  comment?: string;
}

interface Failure {
  faults: Cause[];
  /** How far the line is from a dueler. The nearest miss has the most helpful message. */
  distance: number;
}

/** A name such as `Player #1` has a `#` that starts no comment, so a few are tried. */
const COMMENT_STARTS_TRIED = 3;
const HOLDS_A_DUELER = /[ ,;][GRHS][ ,;]+\d+[ ,;]+\d[ ,;]+\d\b/;
const SQUARE_IN_BRACKETS = /([([] ?\d+[,; ]+\d+ ?[)\]])[\s",;]*(?:#|$)/;

/** Each line finds its own separator, because a file that people edit may mix them. */
export function readDuelerLine(
  line: string,
  layout: Layout,
  separators: readonly string[],
): Success | Failure {
  const attempt = readAnyWay(line, layout, separators);
  if (!('dueler' in attempt)) return { ...attempt, faults: bracketFaults(line) ?? attempt.faults };
  if (!attempt.comment) return attempt;
  if (!('dueler' in readAnyWay(attempt.comment.replace(/^#+/, ''), layout, separators))) return attempt;
  return {
    ...attempt,
    notes: [...attempt.notes, cause('comment_holds_dueler', { text: excerpt(attempt.comment) })],
  };
}

/** The transcript writes a square as `(2, 3)`, so people do too. */
function bracketFaults(line: string): Cause[] | undefined {
  const square = SQUARE_IN_BRACKETS.exec(line)?.[1];
  return square ? [cause('square_in_brackets', { text: excerpt(square) })] : undefined;
}

function readAnyWay(line: string, layout: Layout, separators: readonly string[]): Success | Failure {
  let nearest: Failure = { faults: [cause('quote_unclosed', { text: excerpt(line) })], distance: Infinity };
  for (const text of withAndWithoutComment(line))
    for (const [fields, separator] of splittings(text, separators)) {
      const attempt = readFields(fields, separator, layout, text);
      if ('dueler' in attempt)
        return text === line ? attempt : { ...attempt, comment: line.slice(text.length).trim() };
      if (attempt.distance < nearest.distance) nearest = attempt;
    }
  return nearest;
}

function* withAndWithoutComment(line: string): Generator<string> {
  let tried = 0;
  for (const { index } of line.matchAll(/\s#/g)) {
    if (tried++ === COMMENT_STARTS_TRIED) break;
    yield line.slice(0, index);
  }
  yield line;
}

function* splittings(text: string, separators: readonly string[]): Generator<[Field[], string]> {
  for (const separator of separators) {
    if (separator !== SPACES && !text.includes(separator)) continue;
    const fields = withoutEmptyEnd(splitFields(text, separator) ?? []);
    if (fields.length > 0) yield [fields, separator];
    // A spreadsheet that opens a roster with spaces keeps each line in one cell.
    const inner = fields.length === 1 && fields[0] && splitFields(fields[0].value, SPACES);
    if (inner) yield [inner, SPACES];
  }
}

function readFields(fields: Field[], separator: string, layout: Layout, line: string): Success | Failure {
  const surplus = Math.max(0, fields.length - layout.length);
  const needed = layout.findLastIndex((column) => column !== null && column !== 'surname') + 1;
  // Surplus fields belong to the name, unless an unused column could own them too.
  if (fields.length < needed || (surplus > 0 && layout.includes(null)))
    return wrongCount(fields, layout, line);

  const nameAt = layout.indexOf('name');
  const nameParts = fields.slice(nameAt, nameAt + surplus + 1).filter(({ value }) => value !== '');
  const valueIn = (column: Column | 'surname'): string => {
    const at = layout.indexOf(column);
    return fields[at > nameAt ? at + surplus : at]?.value ?? '';
  };
  const dueler = duelerOf({
    name: `${joinName(nameParts, separator)} ${valueIn('surname')}`.trim(),
    house: valueIn('house'),
    energy: valueIn('energy'),
    x: valueIn('x'),
    y: valueIn('y'),
  });

  if (Array.isArray(dueler)) {
    // The house in another place shows a field too many or too few, rather than several bad values.
    const houseAt = fields.findLastIndex(({ value }) => houseOf(value));
    const isShifted =
      !houseOf(valueIn('house')) &&
      (houseOf(valueIn('energy')) || (surplus > 0 && houseAt > 0 && /^\d/.test(valueIn('house'))));
    if (isShifted) return wrongCount(fields, layout, line);
    return { faults: dueler, distance: dueler.length };
  }
  const isDoubtful = nameParts.length > 1 && (separator.trim() !== '' || HOLDS_A_DUELER.test(dueler.name));
  return { dueler, notes: isDoubtful ? [cause('name_joined', { text: excerpt(dueler.name) })] : [] };
}

function joinName(parts: readonly Field[], separator: string): string {
  if (parts.length < 2) return parts[0]?.value ?? '';
  return parts.map(({ written }) => written).join(`${separator.trim()} `);
}

function wrongCount(fields: readonly Field[], layout: Layout, line: string): Failure {
  const expected = layout.map((column) => column ?? '…').join(' ');
  const reason = fields.length < layout.length ? 'field_missing' : 'field_misplaced';
  return {
    faults: [cause(reason, { text: excerpt(line.trim()), layout: excerpt(expected) })],
    distance: COLUMNS.length - 1 + Math.abs(fields.length - layout.length) / (fields.length + layout.length),
  };
}
