import unhomoglyph from 'unhomoglyph';
import { distinctNames, folded, roman } from './namesakes.js';
import { MAX_NAME_LENGTH, type Names, type PersonId } from './room/people.js';

// Apart from namesakes.ts, since Unicode's table of look-alikes is too large for a page.

const NUMERAL = / [IVXLC]+$/;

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
  if (wanted === own) return own;
  const [free = wanted] = freeNames(Object.values(theirs), [wanted]);
  return free !== wanted && own?.replace(NUMERAL, '') === wanted ? own : free;
}

/** The same for many newcomers at once. */
export function freeNames(present: readonly string[], wanted: readonly string[]): string[] {
  const taken = new Set(present.flatMap(looksOf));
  return wanted.map((name) => {
    let free = name;
    for (let place = 2; looksOf(free).some((look) => taken.has(look)); place++)
      free = withNumeral(name, place);
    for (const look of looksOf(free)) taken.add(look);
    return free;
  });
}
