import { itemAt, listed } from 'duelhall/kit';
import type { Roster } from './dueler.js';
import { HOUSE_NAMES, HOUSES } from './houses.js';
import type { Statistics } from './statistics.js';

/** The statistics in words, as lines without their line ends. */
export function statisticsLines(roster: Roster, statistics: Statistics): string[] {
  const { duels, ties, houses, survivors } = statistics;
  return [
    'Statistics:',
    `Duels: ${duels}`,
    `Ties: ${ties}`,
    `Most duels won: ${describeMostWins(roster, statistics)}`,
    describeWinningHouses(statistics),
    ...HOUSES.map((house) => {
      const { duelsWon, duelsLost, survivorEnergy } = houses[house];
      return `${HOUSE_NAMES[house]} duels: ${duelsWon} won, ${duelsLost} lost; energy left: ${survivorEnergy}`;
    }),
    `Survivors: ${survivors.count}, with ${survivors.energy} energy in all`,
  ];
}

function describeMostWins(roster: Roster, { mostWins: { wins, duelers } }: Statistics): string {
  if (duelers.length === 0) return 'nobody';
  const names = listed(duelers.map((dueler) => itemAt(roster, dueler).name));
  return `${names} (${wins}${duelers.length > 1 ? ' each' : ''})`;
}

function describeWinningHouses({ winningHouses }: Statistics): string {
  const names = listed(winningHouses.map((house) => HOUSE_NAMES[house])) || 'none';
  return `Winning ${winningHouses.length > 1 ? 'houses' : 'house'}: ${names}`;
}
