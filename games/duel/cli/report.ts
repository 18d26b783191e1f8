import { itemAt, listed } from 'duelhall/kit';
import { HOUSE_NAMES, HOUSES, type Roster, startingStandings } from '../dueler.js';
import { playTournament, type Turn } from '../rules.js';
import { type Statistics, Tally } from '../statistics.js';
import { closingLines, openingLines, roundLines } from '../transcript.js';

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

// Both reports play the tournament as they are read, and keep no turn once it is written.

export function* textReportLines(roster: Roster, withStatistics: boolean): Generator<string> {
  const standings = startingStandings(roster);
  const tally = new Tally(roster);
  yield* openingLines(roster);
  let round = 0;
  for (const turns of playTournament(standings)) yield* roundLines(roster, ++round, tallied(turns, tally));
  yield* closingLines(standings);
  if (withStatistics) yield* ['', ...statisticsLines(roster, tally.statistics(standings))];
}

/** The pieces of one JSON document, with a dueler or a turn on each line. */
export function* jsonReportPieces(roster: Roster): Generator<string> {
  const standings = startingStandings(roster);
  const tally = new Tally(roster);
  yield '{"roster":';
  yield* jsonArray(roster);
  yield ',\n"rounds":[';
  let comma = '';
  for (const turns of playTournament(standings)) {
    yield comma;
    yield* jsonArray(tallied(turns, tally));
    comma = ',';
  }
  yield '],\n"standings":';
  yield* jsonArray(standings);
  yield `,\n"statistics":${JSON.stringify(tally.statistics(standings))}}\n`;
}

function* tallied(turns: Iterable<Turn>, tally: Tally): Generator<Turn> {
  for (const turn of turns) {
    tally.add(turn);
    yield turn;
  }
}

function* jsonArray(items: Iterable<object>): Generator<string> {
  yield '[';
  let comma = '';
  for (const item of items) {
    yield `${comma}\n${JSON.stringify(item)}`;
    comma = ',';
  }
  yield '\n]';
}
