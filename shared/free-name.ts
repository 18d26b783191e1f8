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
  const taken = new Set(Object.values(theirs).flatMap(looksOf));
  const isFree = (name: string): boolean => !looksOf(name).some((look) => taken.has(look));
  if (isFree(wanted) || wanted === own) return wanted;
  if (own?.replace(NUMERAL, '') === wanted) return own;
  for (let place = 2; ; place++) if (isFree(withNumeral(wanted, place))) return withNumeral(wanted, place);
}
