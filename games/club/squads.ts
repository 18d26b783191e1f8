import { pick, type Random, shuffled } from 'duelhall/game';
import { itemAt, range } from 'duelhall/kit';
import { GRID_SIZE, HOUSES, type House, startingSquare } from '../duel/dueler.js';

export interface SquadRules {
  squadSize: number;
  /** For the whole squad. */
  energy: number;
  /** For any one dueler. */
  least?: number;
  most?: number;
  /** Lanes in which nobody may start. */
  closed?: number[];
}

/** `lane` is the place along the house's starting edge, from 0. */
export type Squad = { energy: number; lane: number }[];

/** A dueler without a name: names live beside the log. */
export interface Deployed {
  /** The entrant's number, or null for one of the computer's. */
  entrant: number | null;
  /** Which of the entrant's duelers this is, or which of the computer's in this house, from 1. */
  member: number;
  house: House;
  energy: number;
  x: number;
  y: number;
}

export interface Plan {
  entrant: number;
  house: House;
  /** Null leaves it to the computer. */
  squad: Squad | null;
  /** An index into the tournament's purses, if they are uneven. */
  purse?: number;
}

export function countIn(house: House, entrants: readonly { house: House }[]): number {
  return entrants.filter((entrant) => entrant.house === house).length;
}

/** Every house is filled up to the largest. */
export function squadsPerHouse(entrants: readonly { house: House }[]): number {
  return Math.max(1, ...HOUSES.map((house) => countIn(house, entrants)));
}

export function levelledSize(entrants: readonly { house: House }[], squadSize: number): number {
  return HOUSES.length * squadsPerHouse(entrants) * squadSize;
}

export function randomSquad(rules: SquadRules, random: Random): Squad {
  const { squadSize, energy, least = 0, most = energy, closed = [] } = rules;
  const free = energy - least * squadSize;
  const cuts = range(squadSize - 1).map(() => Math.floor(random() * (free + 1)));
  const bounds = [0, ...cuts.sort((a, b) => a - b), free];
  const open = range(GRID_SIZE).filter((lane) => !closed.includes(lane));
  const squad = range(squadSize).map((index) => ({
    energy: least + itemAt(bounds, index + 1) - itemAt(bounds, index),
    lane: pick(open, random),
  }));
  return squad.reduce(
    (soFar, _, index) =>
      itemAt(soFar, index).energy > most ? withEnergy(soFar, index, most, [], rules) : soFar,
    squad,
  );
}

/** Levels the houses, deploys for whoever hasn't, and draws the order of moving by lot. */
export function deployAll(
  plans: readonly Plan[],
  { purses = [], ...rules }: SquadRules & { purses?: number[] },
  random: Random,
): Deployed[] {
  const drawSquad = (purse = -1): Squad =>
    randomSquad({ ...rules, energy: purses[purse] ?? rules.energy }, random);
  const deploy = (entrant: number | null, house: House, squad: Squad): Deployed[] =>
    squad.map(({ energy, lane }, index) => ({
      entrant,
      member: index + 1,
      house,
      energy,
      ...startingSquare(house, lane),
    }));
  const entered = plans.flatMap(({ entrant, house, squad, purse }) =>
    deploy(entrant, house, squad ?? drawSquad(purse)),
  );
  const reserves = HOUSES.flatMap((house) => {
    const missing = range(squadsPerHouse(plans) - countIn(house, plans));
    const unused = range(purses.length).filter(
      (purse) => !plans.some((plan) => plan.house === house && plan.purse === purse),
    );
    return deploy(
      null,
      house,
      missing.flatMap((index) => drawSquad(unused[index])),
    );
  });
  return shuffled([...entered, ...reserves], random);
}

/**
 * Gives one dueler this much energy, and keeps the total. `settled` are the duelers whose energy has been set,
 * the latest last. The difference is evened out over the rest, and only then falls on those, the earliest first.
 */
export function withEnergy(
  squad: Squad,
  index: number,
  energy: number,
  settled: readonly number[] = [],
  { least = 0, most = Number.POSITIVE_INFINITY }: Pick<SquadRules, 'least' | 'most'> = {},
): Squad {
  const wanted = Math.max(least, Math.min(most, energy));
  const result = squad.map((dueler) => ({ ...dueler }));
  const chosen = itemAt(result, index);
  const unsettled = result.filter((_, each) => each !== index && !settled.includes(each));
  const groups = [
    unsettled,
    ...settled.filter((each) => each !== index).map((each) => [itemAt(result, each)]),
  ];
  for (const others of groups)
    while (others.length > 0 && chosen.energy !== wanted) {
      const step = Math.sign(wanted - chosen.energy);
      const partner = others.reduce((a, b) => ((b.energy - a.energy) * step > 0 ? b : a));
      if (step > 0 ? partner.energy <= least : partner.energy >= most) break;
      partner.energy -= step;
      chosen.energy += step;
    }
  return result;
}
