import { pick, type Random, seededRandom, shuffled } from 'duelhall/game';
import { itemAt, range } from 'duelhall/kit';
import {
  type Dueler,
  GRID_SIZE,
  HOUSE_STEPS,
  HOUSES,
  isOnGrid,
  type Roster,
  startingSquare,
} from '../dueler.js';

// The assignment fixes nothing about namesakes, a space in a name or an energy of 0, so no roster here has one.

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dev', 'Esme', 'Finn', 'Gus', 'Hana', 'Ivo', 'Jo', 'Kit', 'Lena'];
const ENERGIES = [1, 2, 3, 3, 5, 5, 8, 12];
/** How many rosters there are of each size. The last is for a program with too small an array. */
const TRIALS = { 2: 16, 3: 16, 4: 10, 6: 6, 12: 4, 120: 1 };
const SECOND_LOOKS = { alone: 12, together: 60 };

const nameOf = (number: number): string =>
  itemAt(NAMES, number % NAMES.length) + ['', ...'abcdefghi'][Math.floor(number / NAMES.length)];

/** Duelers placed at random would seldom meet, so these are all on their way to one square. */
function meetingRoster(size: number, random: Random): Roster {
  const [x, y] = [pick(range(GRID_SIZE), random), pick(range(GRID_SIZE), random)];
  const rounds = pick([1, 1, 2, 3], random);
  // Shuffled, so that the roster's order is not the alphabet's.
  return shuffled(range(size), random).map((number) => {
    const house = pick(HOUSES, random);
    const [dx, dy] = HOUSE_STEPS[house];
    const steps = rounds - pick(size > NAMES.length ? range(6) : [0, 0, 0, 1], random);
    const start = { x: x - steps * dx, y: y - steps * dy };
    return {
      name: nameOf(number),
      house,
      energy: pick(ENERGIES, random),
      ...(isOnGrid(start.x, start.y) ? start : { x, y }),
    };
  });
}

/** The same every time, the smallest first. */
export function trialRosters(): Roster[] {
  const random = seededRandom(1);
  const crossings = HOUSES.map((house) => [
    { name: nameOf(0), house, energy: 10, ...startingSquare(house, 4) },
  ]);
  return [
    ...crossings,
    // For a program with too small a type of number.
    [{ name: nameOf(0), house: 'G', energy: 100_000, x: 9, y: 4 }],
    ...Object.entries(TRIALS).flatMap(([size, count]) =>
      range(count).map(() => meetingRoster(Number(size), random)),
    ),
  ];
}

/** What to try in place of a roster that fails: first with fewer duelers, then with fewer rounds and less energy. */
export function* simplerRosters(roster: Roster): Generator<Roster> {
  for (let length = roster.length >> 1; length > 0; length >>= 1)
    for (let start = 0; start < roster.length; start += length)
      yield [...roster.slice(0, start), ...roster.slice(start + length)];
  const advanced = roster.map((dueler): Dueler => {
    const [dx, dy] = HOUSE_STEPS[dueler.house];
    return { ...dueler, x: dueler.x + dx, y: dueler.y + dy };
  });
  if (advanced.every(({ x, y }) => isOnGrid(x, y))) yield advanced;
  if (roster.length > NAMES.length) return;
  const energies = [...new Set(roster.map(({ energy }) => energy))].sort((a, b) => a - b);
  if (energies.at(-1) !== energies.length)
    yield roster.map((dueler) => ({ ...dueler, energy: energies.indexOf(dueler.energy) + 1 }));
}

/** A roster from which nobody can be dropped may still not be the smallest that fails, so these have one dueler less. */
export function smallerRosters({ length }: Roster): Roster[] {
  const random = seededRandom(length);
  return length > 1 && length <= NAMES.length
    ? range(length === 2 ? SECOND_LOOKS.alone : SECOND_LOOKS.together).map(() =>
        meetingRoster(length - 1, random),
      )
    : [];
}
