import { type Cause, cause, excerpt, isPrintable } from 'duelhall/kit';
import { type Dueler, GRID_SIZE, HOUSE_NAMES, HOUSES, type House } from '../dueler.js';

export const MAX_NAME_LENGTH = 100;
/** Low enough that the energies of the largest roster add up exactly. */
export const MAX_ENERGY = 9_999_999_999;

export const COLUMNS = ['name', 'house', 'energy', 'x', 'y'] as const;
export type Column = (typeof COLUMNS)[number];

type NumberColumn = Exclude<Column, 'name' | 'house'>;

/** As the page names them in French and Portuguese. */
const OTHER_NAMES: Record<House, string[]> = {
  G: ['Gryffondor', 'Grifinória'],
  R: ['Serdaigle', 'Corvinal'],
  H: ['Poufsouffle', 'Lufa-Lufa'],
  S: ['Serpentard', 'Sonserina'],
};

const HOUSE_SPELLINGS = new Map(
  HOUSES.flatMap((house) =>
    [house, HOUSE_NAMES[house], ...OTHER_NAMES[house]].map((word) => [word.toLowerCase(), house] as const),
  ),
);

export function houseOf(word: string): House | undefined {
  return HOUSE_SPELLINGS.get(word.toLowerCase());
}

/** A dueler, or what is wrong with each value. */
export function duelerOf(values: Record<Column, string>): Dueler | Cause[] {
  const faults: Cause[] = [];
  const numberIn = (column: NumberColumn, max: number): number => {
    const fault = numberFault(column, values[column], max);
    if (fault) faults.push(fault);
    return wholeNumberOf(values[column]) ?? 0;
  };

  const name = values.name.replace(/[ \t]+/g, ' ');
  const house = houseOf(values.house);
  const badName = nameFault(name);
  if (badName) faults.push(badName);
  if (!house) faults.push(houseFault(values.house));
  const energy = numberIn('energy', MAX_ENERGY);
  const x = numberIn('x', GRID_SIZE - 1);
  const y = numberIn('y', GRID_SIZE - 1);
  return house && faults.length === 0 ? { name, house, energy, x, y } : faults;
}

function nameFault(name: string): Cause | undefined {
  if (name === '') return cause('name_missing');
  if (name.length > MAX_NAME_LENGTH && [...name].length > MAX_NAME_LENGTH)
    return cause('name_too_long', { text: excerpt(name), max: MAX_NAME_LENGTH });
  if (!isPrintable(name)) return cause('name_unprintable', { text: excerpt(name) });
  return undefined;
}

function houseFault(word: string): Cause {
  return word === '' ? cause('house_missing') : cause('house_unknown', { text: excerpt(word) });
}

/** Takes `10.0`, `10,0` and `1.0E+01` for 10, and the full-width digits of East Asian keyboards. */
function wholeNumberOf(word: string): number | undefined {
  const plain = word.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  if (/^\d(\.\d+)?e\+\d\d$/i.test(plain) && Number.isInteger(Number(plain))) return Number(plain);
  const digits = /^\+?(\d+)(?:[.,]0*)?$/.exec(plain)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function numberFault(column: NumberColumn, word: string, max: number): Cause | undefined {
  const number = wholeNumberOf(word);
  const isEnergy = column === 'energy';
  if (isEnergy && number && /^\+?[1-9]\d{0,2}[.,]000$/.test(word))
    return cause('energy_ambiguous', { text: excerpt(word), low: number, high: number * 1000 });
  if (number !== undefined && number <= max) return undefined;

  if (word === '') return cause('number_missing', { column, max });
  const isOffGrid = !isEnergy && (number !== undefined || /^-\d+$/.test(word));
  return cause(isOffGrid ? 'off_grid' : 'number_invalid', { column, text: excerpt(word), max });
}
