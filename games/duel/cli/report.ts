import { type Roster, startingStandings } from '../dueler.js';
import { playTournament, type Turn } from '../rules.js';
import { Tally } from '../statistics.js';
import { statisticsLines } from '../statistics-text.js';
import { closingLines, openingLines, roundLines } from '../transcript.js';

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
