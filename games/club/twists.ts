import { type Random, shuffled } from 'duelhall/game';
import { itemAt, range } from 'duelhall/kit';
import { HOUSES, type House } from '../duel/dueler.js';
import { type SquadRules, squadsPerHouse } from './squads.js';

// With no twist, equal energies tie, so a hall that copies one plan can't be beaten. bench/twists.js tries these.

export const TWISTS = ['cap', 'purses', 'narrow'] as const;
export type TwistName = (typeof TWISTS)[number];

/** What one tournament's squads must keep to, beyond the cup's settings. */
export interface Twist extends Partial<Omit<SquadRules, 'squadSize'>> {
  name: TwistName;
  /** The energies of a house's squads. Every house has the same. */
  purses?: number[];
  /** By entrant, an index into `purses`. */
  purseOf?: Record<number, number>;
}

const CAP_OVER_EVEN_SHARE = 1.35;
const PURSE_SHARES = [1.15, 0.85, 1.05, 0.95, 1.2, 0.8, 1.1, 1];
const OUTER_LANES = [0, 1, 8, 9];

/** A prime can't be split into multiples of one number, such as 10, 5 and 5, which wear each other down to ties. */
function primeUpTo(most: number): number {
  const isPrime = (number: number): boolean => range(number - 2, 2).every((each) => number % each > 0);
  return most < 3 || isPrime(most) ? most : primeUpTo(most - 1);
}

export function drawTwist(
  name: TwistName,
  { energy, squadSize }: SquadRules,
  entrants: readonly { number: number; house: House }[],
  random: Random,
): Twist {
  if (name === 'cap') return { name, most: Math.ceil((CAP_OVER_EVEN_SHARE * energy) / squadSize) };
  if (name === 'narrow') {
    const purse = primeUpTo(energy);
    return { name, closed: OUTER_LANES, energy: purse, least: Math.min(1, Math.floor(purse / squadSize)) };
  }
  const slots = range(squadsPerHouse(entrants));
  const drawn = HOUSES.flatMap((house) => {
    const order = shuffled(slots, random);
    return entrants.filter((each) => each.house === house).map(({ number }, index) => [number, order[index]]);
  });
  return {
    name,
    purses: slots.map((slot) => Math.round(energy * itemAt(PURSE_SHARES, slot % PURSE_SHARES.length))),
    purseOf: Object.fromEntries(drawn),
  };
}
