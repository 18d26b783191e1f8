import type { Names, PersonId } from './room/people.js';
import { nameWords } from './words/en/frame.js';

const NUMERALS = { C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };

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
