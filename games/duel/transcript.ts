import { itemAt } from 'duelhall/kit';
import { HOUSE_NAMES, HOUSES, type Roster, type Standing, startingStandings } from './dueler.js';
import { housePoints, isOver, type Round, standingsAfter, type Turn } from './rules.js';

// Every function here gives lines without their line ends. The spaces after two colons are required.

export function* openingLines(roster: Roster): Generator<string> {
  yield 'At start of game: ';
  for (const standing of startingStandings(roster)) yield standingLine(standing);
}

export function roundHeadingLines(round: number): string[] {
  return ['', `Beginning round ${round}.`];
}

export function* turnLines(roster: Roster, { dueler, to, duels }: Turn): Generator<string> {
  const { name } = itemAt(roster, dueler);
  yield to ? `${name} moves to (${to[0]}, ${to[1]}).` : `${name} moves off the board.`;
  for (const [opponent, outcome] of duels) {
    const rival = itemAt(roster, opponent).name;
    yield `${name} challenges ${rival} to a duel.`;
    yield outcome === 'tied' ? '  They tie.' : `  ${outcome === 'won' ? name : rival} wins.`;
  }
}

export function* roundLines(roster: Roster, round: number, turns: Iterable<Turn>): Generator<string> {
  yield* roundHeadingLines(round);
  for (const turn of turns) yield* turnLines(roster, turn);
}

export function* closingLines(standings: readonly Standing[]): Generator<string> {
  yield* ['', 'At end of game: '];
  for (const standing of standings) yield standingLine(standing);
  yield* ['', 'Final score:'];
  const points = housePoints(standings);
  for (const house of HOUSES) yield `${HOUSE_NAMES[house]}: ${points[house]}`;
}

function standingLine({ name, house, energy, x, y, fate }: Standing): string {
  const place = fate === 'on_grid' ? `at position (${x}, ${y})` : 'not on the board';
  return `${name} (${HOUSE_NAMES[house]}) has ${energy} energy and is ${place}.`;
}

/** The transcript of the rounds played so far, with its ending once the grid is empty. */
function* transcriptLines(roster: Roster, rounds: readonly Round[]): Generator<string> {
  yield* openingLines(roster);
  for (const [index, round] of rounds.entries()) yield* roundLines(roster, index + 1, round);
  const standings = standingsAfter(roster, rounds);
  if (isOver(standings)) yield* closingLines(standings);
}

export function transcriptText(roster: Roster, rounds: readonly Round[]): string {
  return `${[...transcriptLines(roster, rounds)].join('\n')}\n`;
}
