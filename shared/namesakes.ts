import unhomoglyph from 'unhomoglyph';
import { MAX_NAME_LENGTH, type Names, type PersonId } from './room/people.js';
import { nameWords } from './words/en/names.js';

const NUMERALS = { C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };

const NUMERAL = / [IVXLC]+$/;

export function roman(number: number): string {
  const [letters, value] = Object.entries(NUMERALS).find(([, each]) => each <= number) ?? [];
  return value ? letters + roman(number - value) : '';
}

export const folded = (name: string): string => name.normalize('NFKC').toLowerCase();

/** The entrants' names as shown: a second Max is Max II. Roman, since a dueler's number follows the name. */
export function distinctNames(
  entrants: readonly { person: PersonId }[],
  names: Names,
  nameless: string = nameWords.nameless,
): Names {
  const typed = new Set(entrants.map(({ person }) => folded(names[person] ?? '')));
  const latest = new Map<string, number>();
  const shown: Names = {};
  const isNameless = ({ person }: { person: PersonId }): number => Number(names[person] === undefined);
  for (const { person } of entrants.toSorted((a, b) => isNameless(a) - isNameless(b))) {
    const name = names[person] ?? nameless;
    let place = (latest.get(folded(name)) ?? 0) + 1;
    while (place > 1 && typed.has(folded(`${name} ${roman(place)}`))) place += 1;
    latest.set(folded(name), place);
    shown[person] = place > 1 ? `${name} ${roman(place)}` : name;
  }
  return shown;
}

// Apart from namesakes.ts, since Unicode's table of look-alikes is too large for a page.

function skeleton(name: string): string {
  const visible = name.normalize('NFKD').replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '');
  return unhomoglyph(visible).trim();
}

/** Two, since a capital I looks like a small l, and Ian is not Lan. */
const looksOf = (name: string): string[] => [`as typed ${skeleton(name)}`, `small ${skeleton(folded(name))}`];

function withNumeral(name: string, place: number): string {
  const numeral = ` ${roman(place)}`;
  return (
    [...name]
      .slice(0, MAX_NAME_LENGTH - numeral.length)
      .join('')
      .trimEnd() + numeral
  );
}

/** A name for an entrant, with a numeral if it would look like another's. The numeral is stored, so it outlasts the other. */
export function freeName(
  entrants: readonly { person: PersonId }[],
  names: Names,
  person: PersonId,
  wanted: string,
): string {
  const { [person]: own, ...theirs } = distinctNames(entrants, names);
  const taken = new Set(Object.values(theirs).flatMap(looksOf));
  const isFree = (name: string): boolean => !looksOf(name).some((look) => taken.has(look));
  if (isFree(wanted) || wanted === own) return wanted;
  if (own?.replace(NUMERAL, '') === wanted) return own;
  for (let place = 2; ; place++) if (isFree(withNumeral(wanted, place))) return withNumeral(wanted, place);
}
