import { isPrintable, quoted } from '../../../text/printable.js';
import { listed } from '../../../text/words.js';
import { type Dueler, GRID_SIZE } from '../dueler.js';
import { HOUSE_NAMES, HOUSES, type House } from '../houses.js';

export const MAX_NAME_LENGTH = 100;
/** Low enough that the energies of the largest roster add up exactly. */
export const MAX_ENERGY = 9_999_999_999;

export const COLUMNS = ['name', 'house', 'energy', 'x', 'y'] as const;
export type Column = (typeof COLUMNS)[number];

const HOUSE_SPELLINGS = new Map(
  HOUSES.flatMap((house) => [house, HOUSE_NAMES[house]].map((word) => [word.toLowerCase(), house] as const)),
);

export function houseOf(word: string): House | undefined {
  return HOUSE_SPELLINGS.get(word.toLowerCase());
}

/** A dueler, or a sentence about each value that is wrong. */
export function duelerOf(values: Record<Column, string>): Dueler | string[] {
  const faults: string[] = [];
  const numberIn = (column: Column, max: number): number => {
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

function nameFault(name: string): string | undefined {
  if (name === '') return 'The name is missing.';
  if (name.length > MAX_NAME_LENGTH && [...name].length > MAX_NAME_LENGTH)
    return `The name ${quoted(name)} is too long: expected ${MAX_NAME_LENGTH} characters at most.`;
  if (!isPrintable(name)) return `The name ${quoted(name)} holds a control character: expected plain text.`;
  return undefined;
}

function houseFault(word: string): string {
  const found = word === '' ? 'The house is missing' : `Unknown house ${quoted(word)}`;
  return `${found}: expected ${listed(HOUSES, 'or')}, or the house's full name.`;
}

/** Takes `10.0`, `10,0` and `1.0E+01` for 10, and the full-width digits of East Asian keyboards. */
function wholeNumberOf(word: string): number | undefined {
  const plain = word.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  if (/^\d(\.\d+)?e\+\d\d$/i.test(plain) && Number.isInteger(Number(plain))) return Number(plain);
  const digits = /^\+?(\d+)(?:[.,]0*)?$/.exec(plain)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function numberFault(column: Column, word: string, max: number): string | undefined {
  const number = wholeNumberOf(word);
  const isEnergy = column === 'energy';
  if (isEnergy && /^\+?[1-9]\d{0,2}[.,]000$/.test(word))
    return `The energy ${quoted(word)} could mean ${number} or ${number}000: write the one you mean.`;
  if (number !== undefined && number <= max) return undefined;

  const expected = `expected a whole number from 0 to ${max}`;
  const subject = isEnergy ? 'The energy' : column;
  if (word === '') return `${subject} is missing: ${expected}.`;
  const isOffGrid = !isEnergy && (number !== undefined || /^-\d+$/.test(word));
  return `${subject} is ${quoted(word)}${isOffGrid ? ', which is off the grid' : ''}: ${expected}.`;
}
