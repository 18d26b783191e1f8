import { range } from '../lists.js';
import { cleanLine, cleanName, MAX_NAME_LENGTH } from '../room/people.js';
import { splitFields } from './fields.js';
import { excerpt } from './printable.js';
import { cause, type Problem, problemsFrom, type Reading, refusal } from './reading.js';
import { type Line, linesOf, openTextFile } from './text-file.js';

export const MAX_CLASS_LIST_BYTES = 2 ** 20;

export interface Pupil {
  name: string;
  team: string | null;
}

interface Row {
  line: number;
  cells: string[];
}

/** The columns that are used. Each name is made of the cells in `name`, in that order. */
interface Layout {
  name: number[];
  team?: number;
}

// Headings in the page's languages, with only their letters and no accents. Of each list, the first that is there counts.
const OWNER = '(?:student|pupil|learner|child|legal)?s?';
const FIRST = [
  /^preferred(?:first|fore)?name$|^rufname$/,
  RegExp(`^${OWNER}(?:first|given|fore)(?:names?)?$|^(?:vorname|prenom|primeironome)$`),
];
const LAST = [
  /^preferred(?:last|sur)name$/,
  RegExp(
    `^${OWNER}(?:last|family|sur)(?:name)?$|^(?:nachname|familienname|nomdefamille|(?:primer)?apellido[s1]?|sobrenome)$`,
  ),
];
const WHOLE = [
  /^(?:surnameforename|forenamesurname|lastfirst|apellidosy?nombre|nombrey?apellidos|nom(?:et)?prenom|namevorname)$/,
  RegExp(
    `^${OWNER}(?:full|display)?names?$|^(?:nom|nombre|nome)s?(?:complet|completo|del?eleve|delalumno|doaluno)?$`,
  ),
  /^(?:student|pupil|learner|child|member|player|schuler(?:in)?|eleve|alumn[oa]|estudiante|alun[oa])s?$/,
];
const SECOND_LAST = [/^segundoapellido$|^apellido2$/];
const TEAM = [
  /^(?:team|house|haus|mannschaft|equip[oea]|casa|maison)s?(?:name)?$/,
  /^(?:group|gruppe|grupo|groupe)s?$/,
];

const SEPARATORS = ['\t', ';', ',', '|'];
/** A quoted cell, such as an address, may run over this many lines. */
const LONGEST_ROW = 10;
/** No name is longer, and a huge cell would make the patterns below slow. */
const LONGEST_CELL = 200;
const WIDEST = 20;
const TITLE_ROWS = 10;
const BULLET = /^(?:\d+[.)]?|[-*•])\s+/;
/** Rows that schools' systems add to a list, comments, and cells with no letter. */
const NO_PUPIL = /^(?:date|points(?: possible)?|class average|test student|total\b.*|#.*|\P{L}*)$/iu;

function rowsOf(lines: Line[], separator: string): Row[] | Problem {
  const rows: Row[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { line, text } = lines[at] as Line;
    let [joined, fields] = [text, splitFields(text, separator)];
    for (let more = 1; !fields && more < LONGEST_ROW && at + 1 < lines.length; more++) {
      joined += ` ${lines[++at]?.text}`;
      fields = splitFields(joined, separator);
    }
    if (!fields) return problemsFrom([cause('quote_unclosed', { text: excerpt(text) })], line)[0] as Problem;
    // A spreadsheet's file has an apostrophe before text that would look like a formula.
    const cells = fields.map(({ value }) =>
      value
        .slice(0, LONGEST_CELL)
        .replace(/ *<[^<>]*@[^<>]*>/, '')
        .replace(/^'(?=\P{L})/u, ''),
    );
    if (cells.some(Boolean)) rows.push({ line, cells });
  }
  return rows;
}

function layoutInHeader(cells: string[], below: string[] = []): Layout | null {
  const words = cells.map((cell) =>
    cell
      .normalize('NFD')
      .toLowerCase()
      .replace(/\(.*\)|[^a-z\d]/g, ''),
  );
  const [first, last, secondLast, whole, team] = [FIRST, LAST, SECOND_LAST, WHOLE, TEAM].map((patterns) =>
    patterns.map((pattern) => words.findIndex((word) => pattern.test(word))).find((at) => at !== -1),
  );
  const more = secondLast === undefined ? [] : [secondLast];
  if (first !== undefined && last !== undefined) return { name: [first, last, ...more], team };
  const part = first ?? last;
  if (whole === undefined) return part === undefined ? null : { name: [part], team };
  // Beside one part of a name, `Name` is either the other part or all of it.
  const isWhole =
    part === undefined || below[whole]?.split(/[\s,]+/).includes(below[part]?.split(' ')[0] ?? '');
  return { name: isWhole ? [whole] : part === first ? [part, whole] : [whole, part, ...more], team };
}

const isMost = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  2 * items.filter(test).length > items.length;

/** With no header: numbers and addresses are passed over, and a later column that is full and repeats is the team. */
function guessLayout(rows: Row[], separator: string, lines: Line[]): Layout {
  const columns = range(WIDEST)
    .map((at) => ({ at, values: rows.map(({ cells }) => cells[at]?.replace(BULLET, '') ?? '') }))
    .filter(({ values }) => isMost(values, (value) => /\p{L}/u.test(value) && !/@|\d\d/.test(value)));
  const team = columns
    .slice(1)
    .find(({ values }) => values.every(Boolean) && 2 * new Set(values).size <= values.length)?.at;
  const [one, other] = columns.filter(({ at }) => at !== team);
  if (!one) return { name: [] };
  // A person types "de Wit, Ian" with a space. In a file, a first column of whole names needs no second, which may be private.
  const isTyped =
    separator === ',' &&
    isMost(
      lines.filter(({ text }) => text),
      ({ text }) => text.includes(', '),
    );
  if (!other || (!isTyped && isMost(one.values, (value) => value.includes(' '))))
    return { name: [one.at], team };
  return { name: isTyped ? [other.at, one.at] : [one.at, other.at], team };
}

/** "Potter, Harry" is Harry Potter. */
function nameIn(cells: string[], { name }: Layout): string {
  const whole = name.map((at) => cells[at]?.replace(BULLET, '') ?? '').join(' ');
  return cleanLine(whole.replace(/^([^,]+), *(?!Jr\b|Sr\b)([^, ][^,]*)$/, '$2 $1'), 1000);
}

/** Reads names as they are pasted, or as a school's system or a spreadsheet saves them. All other columns are left behind. */
export function readClassList(file: string | Uint8Array): Reading<Pupil[]> {
  const opened = openTextFile(file, 'roster', MAX_CLASS_LIST_BYTES);
  if (!opened.ok) return opened;
  const lines = [...linesOf(opened.value.text)];
  const countOf = (separator: string): number =>
    lines.filter(({ text }) => (splitFields(text, separator)?.length ?? 0) > 1).length;
  const separator =
    opened.value.separator ??
    SEPARATORS.reduce((best, each) => (countOf(each) > countOf(best) ? each : best));
  const read = rowsOf(lines, separator);
  if (!Array.isArray(read)) return { ok: false, problems: [read] };

  const layouts = read
    .slice(0, TITLE_ROWS)
    .map(({ cells }, at) => layoutInHeader(cells, read[at + 1]?.cells));
  const header = layouts.findIndex(Boolean);
  const [only] = read.length === 1 && header === -1 && read[0]?.cells[separator === ';' ? 1 : 2] ? read : [];
  const rows = only?.cells.map((cell) => ({ line: only.line, cells: [cell] })) ?? read.slice(header + 1);
  const layout = layouts[header] ?? guessLayout(rows, separator, lines);
  const notes = [...opened.notes];
  const textOf = (cells: string[]): { text: string } => ({ text: excerpt(cells.filter(Boolean).join(' ')) });
  for (const { line, cells } of read.slice(0, Math.max(0, header)))
    notes.push(...problemsFrom([cause('skipped_title', textOf(cells))], line));
  if (header === -1 && layout.name.length > 1)
    notes.push(
      ...problemsFrom([cause('columns_joined', { text: excerpt(nameIn(rows[0]?.cells ?? [], layout)) })]),
    );

  const pupils = rows.flatMap(({ line, cells }): Pupil[] => {
    const name = nameIn(cells, layout);
    if (NO_PUPIL.test(name) || cells[0]?.startsWith('#') || String(cells) === String(read[header]?.cells)) {
      notes.push(...problemsFrom([cause('skipped_row', textOf(cells))], line));
      return [];
    }
    if (cleanName(name) !== name)
      notes.push(...problemsFrom([cause('name_cut', { text: cleanName(name), max: MAX_NAME_LENGTH })], line));
    return [{ name: cleanName(name), team: cleanName(cells[layout.team ?? -1] ?? '') || null }];
  });
  return pupils.length > 0
    ? { ok: true, value: withOneSpelling(pupils), notes }
    : refusal(cause('class_list_empty'));
}

/** "red" and "Red" are one team. */
function withOneSpelling(pupils: Pupil[]): Pupil[] {
  const spellings = new Map(pupils.toReversed().map(({ team }) => [team?.toLowerCase(), team]));
  return pupils.map(({ name, team }) => ({ name, team: spellings.get(team?.toLowerCase()) ?? null }));
}
