import { itemAt, ranked } from 'duelhall/kit';
import { HOUSES, type House, perHouse } from '../duel/dueler.js';
import { careersOf } from '../duel/results.js';
import type { Round } from '../duel/rules.js';
import { winningHouses } from '../duel/rules.js';
import type { Deployed } from './squads.js';

export interface Score {
  points: number;
  /** Breaks a tie: tournaments won for a house, duels won for an entrant. */
  wins: number;
}

/** The running totals of a House Cup. */
export interface Cup {
  played: number;
  houses: Record<House, Score>;
  /** By entrant number. */
  entrants: Record<number, Score>;
}

const NOTHING: Score = { points: 0, wins: 0 };

export const NEW_CUP: Cup = { played: 0, houses: perHouse(() => NOTHING), entrants: {} };

const plus = (score: Score, points: number, wins: number): Score => ({
  points: score.points + points,
  wins: score.wins + wins,
});

export function cupAfter(
  cup: Cup,
  deployed: readonly Deployed[],
  rounds: readonly Round[],
  points: Record<House, number>,
): Cup {
  const winners = winningHouses(points);
  const entrants = { ...cup.entrants };
  for (const { number, fate, duelsWon } of careersOf(
    deployed.map((each) => ({ ...each, name: '' })),
    rounds,
  )) {
    const { entrant } = itemAt(deployed, number);
    if (entrant !== null)
      entrants[entrant] = plus(entrants[entrant] ?? NOTHING, Number(fate === 'scored'), duelsWon);
  }
  const houses = perHouse((house) => plus(cup.houses[house], points[house], Number(winners.includes(house))));
  return { played: cup.played + 1, houses, entrants };
}

export type Ranked<Entry> = Entry & Score & { rank: number };

const byWins = ({ wins }: Score): number => wins;

export function houseStandings(cup: Cup): Ranked<{ house: House }>[] {
  return ranked(
    HOUSES.map((house) => ({ house, ...cup.houses[house] })),
    byWins,
  );
}

export function entrantStandings<Entrant extends { number: number }>(
  cup: Cup,
  entrants: readonly Entrant[],
): Ranked<Entrant>[] {
  return ranked(
    entrants.map((entrant) => ({ ...entrant, ...(cup.entrants[entrant.number] ?? NOTHING) })),
    byWins,
  );
}
