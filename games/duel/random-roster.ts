import { type Random, shuffled } from 'duelhall/game';
import { itemAt, nickname, type Pupil, range } from 'duelhall/kit';
import { GRID_SIZE, HOUSES, type House, type Roster, startingSquare } from './dueler.js';
import { houseOf } from './roster/values.js';

const MAX_RANDOM_ENERGY = 15;

const randomEnergy = (random: Random): number => 1 + Math.floor(random() * MAX_RANDOM_ENERGY);
const randomSquare = (house: House, random: Random): { x: number; y: number } =>
  startingSquare(house, Math.floor(random() * GRID_SIZE));

/** The houses take turns, and everyone stands on their own starting edge. */
export function randomRoster(size: number, random: Random): Roster {
  return range(size).map((number) => {
    const house = itemAt(HOUSES, number % HOUSES.length);
    const energy = randomEnergy(random);
    return { name: nickname(random), house, energy, ...randomSquare(house, random) };
  });
}

/** Whoever's team is a house plays for it, and the others are dealt by lot to the smallest. */
export function dealRoster(pupils: readonly Pupil[], random: Random): Roster {
  const houses = pupils.map(({ team }) => houseOf(team ?? ''));
  const sizeOf = (house: House): number => houses.filter((each) => each === house).length;
  for (const place of shuffled(range(pupils.length), random))
    houses[place] ??= HOUSES.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0];
  return pupils.map(({ name }, place) => {
    const house = itemAt(houses, place) as House;
    return { name, house, energy: randomEnergy(random), ...randomSquare(house, random) };
  });
}
