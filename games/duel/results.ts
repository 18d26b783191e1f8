import { itemAt, range } from 'duelhall/kit';
import { type Dueler, type Fate, type House, perHouse, type Roster, startingStandings } from './dueler.js';
import { applyTurn, housePoints, type Round, standingsAfter } from './rules.js';

/** A dueler as they began, and what became of them. */
export interface Career extends Dueler {
  number: number;
  fate: Fate;
  energyLeft: number;
  duelsWon: number;
  /** Null while on the grid. */
  leftInRound: number | null;
  /** The winner's number, for one who was defeated. */
  defeatedBy: number | null;
}

export function careersOf(roster: Roster, rounds: readonly Round[]): Career[] {
  const careers = standingsAfter(roster, rounds).map(({ fate, energy: energyLeft }, number): Career => {
    const { name, house, energy, x, y } = itemAt(roster, number);
    return {
      number,
      name,
      house,
      energy,
      x,
      y,
      fate,
      energyLeft,
      duelsWon: 0,
      leftInRound: null,
      defeatedBy: null,
    };
  });
  for (const [index, round] of rounds.entries())
    for (const { dueler, to, duels } of round) {
      if (!to) itemAt(careers, dueler).leftInRound = index + 1;
      for (const [opponent, outcome] of duels) {
        if (outcome === 'tied') continue;
        const [winner, loser] = outcome === 'won' ? [dueler, opponent] : [opponent, dueler];
        itemAt(careers, winner).duelsWon += 1;
        Object.assign(itemAt(careers, loser), { leftInRound: index + 1, defeatedBy: winner });
      }
    }
  return careers;
}

export interface RoundTotals {
  /** 0 is the start. */
  round: number;
  /** Of all the house's undefeated duelers, on the grid or off it. */
  energy: Record<House, number>;
  points: Record<House, number>;
}

export function totalsByRound(roster: Roster, rounds: readonly Round[]): RoundTotals[] {
  const standings = startingStandings(roster);
  return range(rounds.length + 1).map((round) => {
    for (const turn of rounds[round - 1] ?? []) applyTurn(standings, turn);
    const energy = perHouse(() => 0);
    for (const standing of standings) energy[standing.house] += standing.energy;
    return { round, energy, points: housePoints(standings) };
  });
}
