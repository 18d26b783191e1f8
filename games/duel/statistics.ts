import { itemAt } from 'duelhall/kit';
import type { Roster, Standing } from './dueler.js';
import { type House, perHouse } from './dueler.js';
import { housePoints, type Round, standingsAfter, type Turn, winningHouses } from './rules.js';

export interface HouseRecord {
  points: number;
  duelsWon: number;
  duelsLost: number;
  /** What the house's undefeated duelers have left, added up. */
  survivorEnergy: number;
}

export interface Statistics {
  /** Ties included. */
  duels: number;
  ties: number;
  /** Everyone level at the top, by number; nobody if no duel was won. */
  mostWins: { wins: number; duelers: number[] };
  /** Empty if no house scored. */
  winningHouses: House[];
  houses: Record<House, HouseRecord>;
  survivors: { count: number; energy: number };
}

/** Counts duels as turns go by, so that a long tournament needn't be kept. */
export class Tally {
  private duels = 0;
  private ties = 0;
  private readonly wins: number[];

  constructor(roster: Roster) {
    this.wins = roster.map(() => 0);
  }

  add({ dueler, duels }: Turn): void {
    this.duels += duels.length;
    for (const [opponent, outcome] of duels) {
      const winner = outcome === 'won' ? dueler : opponent;
      if (outcome === 'tied') this.ties += 1;
      else this.wins[winner] = itemAt(this.wins, winner) + 1;
    }
  }

  statistics(standings: readonly Standing[]): Statistics {
    const points = housePoints(standings);
    const houses = perHouse((house) => ({
      points: points[house],
      duelsWon: 0,
      duelsLost: 0,
      survivorEnergy: 0,
    }));
    const survivors = { count: 0, energy: 0 };
    standings.forEach(({ house, fate, energy }, dueler) => {
      houses[house].duelsWon += itemAt(this.wins, dueler);
      houses[house].survivorEnergy += energy;
      survivors.energy += energy;
      if (fate === 'defeated') houses[house].duelsLost += 1;
      else survivors.count += 1;
    });
    const wins = this.wins.reduce((most, count) => Math.max(most, count), 0);
    const duelers = this.wins.flatMap((count, dueler) => (wins > 0 && count === wins ? [dueler] : []));
    const { duels, ties } = this;
    return {
      duels,
      ties,
      mostWins: { wins, duelers },
      winningHouses: winningHouses(points),
      houses,
      survivors,
    };
  }
}

export function statisticsOf(roster: Roster, rounds: readonly Round[]): Statistics {
  const tally = new Tally(roster);
  for (const round of rounds) for (const turn of round) tally.add(turn);
  return tally.statistics(standingsAfter(roster, rounds));
}
