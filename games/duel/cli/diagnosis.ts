import { itemAt } from 'duelhall/kit';
import {
  HOUSE_NAMES,
  HOUSE_STEPS,
  isOnGrid,
  type Roster,
  type Standing,
  startingStandings,
} from '../dueler.js';
import { applyDuel, applyMove, type Outcome, playAll } from '../rules.js';
import { closingLines, openingLines, roundHeadingLines, turnLines } from '../transcript.js';

/** The first place where a program's transcript differs from ours. */
export interface Difference {
  /** Counted in our transcript, from 1. A line is null where a transcript has ended. */
  line: { number: number; expected: string | null; got: string | null };
  /** In our own words alone, so it is safe in any cell of a CSV. */
  rule: string;
}

/** A line of our transcript, and how things stand just before it. */
interface Due {
  line: string;
  standings: Standing[];
  /** On a line about a duel, how that duel goes. On a line of a turn, how the mover's duel before it went. */
  outcome?: Outcome;
  before?: Outcome;
}

const SHAPES = {
  move: /^(\w+) moves (?:to|off)\b/,
  challenge: /^(\w+) challenges (\w+)/,
  win: /^\s*(\w+) wins\b/,
  round: /^Beginning round/,
  end: /^At end of game/,
  standing: /^(\w+) \(\w*\) has (\S+) energy/,
  score: /^(?:Gryffindor|Ravenclaw|Hufflepuff|Slytherin):/,
};
const START = 'At start of game:';

const RULES = {
  start: `The transcript begins with "${START}", after the program has read a file's name from its input.`,
  unfinished: 'The transcript goes on until the final score. This one stops early.',
  overlong: 'The transcript ends with the final score. This one goes on.',
  wording: 'Each line has the wording, the capitals and the spacing that the assignment gives.',
  blank: 'One blank line comes before each round, the end of the game and the final score, and nowhere else.',
  roster: 'The start lists each dueler of the file once, in its order and as it gives them.',
  order: 'In a round, each dueler on the grid moves once, in the order of the roster.',
  edge: 'The grid runs from 0 to 9. A dueler leaves it by stepping past an edge, and not before.',
  step: 'A move is one square: Gryffindor x + 1, Ravenclaw y + 1, Hufflepuff y - 1 and Slytherin x - 1.',
  stepping: 'Only the dueler who has just stepped onto a square challenges, and only those who stand on it.',
  rounds: 'The rounds count from 1, and go on until the grid is empty and no longer.',
  drop: "The winner of a duel drops by the loser's energy, and nothing else changes a survivor's energy.",
  score:
    'A house scores one point for each of its duelers who steps off the grid. The houses are listed in a fixed order.',
};

function* dueLines(roster: Roster): Generator<Due> {
  const standings = startingStandings(roster);
  const plain = (lines: Iterable<string>): Due[] =>
    Array.from(lines, (line) => ({ line: line.trimEnd(), standings }));
  yield* plain(openingLines(roster));
  for (const [index, round] of playAll(roster).entries()) {
    yield* plain(roundHeadingLines(index + 1));
    for (const turn of round) {
      const lines = [...turnLines(roster, turn)];
      const mover = itemAt(standings, turn.dueler);
      yield* plain(lines.splice(0, 1));
      applyMove(mover, turn.to);
      for (const [number, [opponent, outcome]] of turn.duels.entries()) {
        for (const line of lines.splice(0, 2))
          yield { line, standings, outcome, before: turn.duels[number - 1]?.[1] };
        applyDuel(mover, itemAt(standings, opponent), outcome);
      }
    }
  }
  yield* plain(closingLines(standings));
}

/** Without the prompt, and without what can't be seen: line endings, and spaces at a line's end. */
function linesOf(output: string): string[] {
  return output
    .slice(Math.max(0, output.indexOf(START)))
    .trimEnd()
    .split(/\r*\n|\r/)
    .map((line) => line.trimEnd());
}

/** Whose names a line of this shape begins with, or undefined if it has another shape or a stranger's name. */
function namedIn(line: string, shape: RegExp, standings: Standing[]): Standing[] | undefined {
  const named = shape
    .exec(line)
    ?.slice(1)
    .map((name) => standings.find((each) => each.name === name));
  return named?.every((each) => each !== undefined) ? named : undefined;
}

function wrongChallenge(challenger: Standing, opponent: Standing, due: Due, last: Due | undefined): string {
  const [dueChallenger, dueOpponent] = namedIn(due.line, SHAPES.challenge, due.standings) ?? [];
  if (challenger === opponent) return 'Nobody challenges themselves.';
  if (challenger.fate === 'defeated')
    return `A challenger who loses leaves the grid at once, and challenges nobody else. ${challenger.name} has lost.`;
  if (opponent.fate === 'defeated')
    return `A beaten dueler has left the grid, and can't be challenged. ${opponent.name} has lost.`;
  if ([challenger, opponent].some(({ fate }) => fate === 'scored'))
    return 'A dueler who has stepped off the grid is in no more duels.';
  if (challenger.house === opponent.house)
    return `Housemates never duel. ${challenger.name} and ${opponent.name} are both in ${HOUSE_NAMES[opponent.house]}.`;
  const isHere = challenger.x === opponent.x && challenger.y === opponent.y;
  if (isHere && challenger === dueChallenger && dueOpponent)
    return `A dueler challenges each rival on the square once, in the order of the roster. ${dueOpponent.name} is next.`;
  return isHere && last?.outcome === 'tied'
    ? 'After a tie, the two duel no more in that turn.'
    : RULES.stepping;
}

function wrongOutcome({ outcome, standings }: Due, challenge: string, roster: Roster): string {
  const both = namedIn(challenge, SHAPES.challenge, standings) ?? [];
  const energies = both.map(({ name, energy }) => `${name} has ${energy}`).join(' and ');
  const isSpent = both.some(({ name, energy }) =>
    roster.some((each) => each.name === name && each.energy !== energy),
  );
  const rule =
    outcome === 'tied' ? 'Equal energies tie: nobody wins, and both stay.' : 'The higher energy wins.';
  return `${isSpent ? `${RULES.drop} ` : ''}${rule} Here ${energies}.`;
}

function brokenRule(due: Due, got: string, last: Due | undefined, roster: Roster): string {
  const { line, standings } = due;
  const bare = (text: string): string => text.toLowerCase().replace(/[^\w-]/g, '');
  if (bare(line) === bare(got)) return RULES.wording;
  if (line === START) return RULES.start;
  const [challenger, opponent] = namedIn(got, SHAPES.challenge, standings) ?? [];
  const [mover] = namedIn(got, SHAPES.move, standings) ?? [];
  if (due.outcome && !SHAPES.challenge.test(line)) {
    if (challenger || mover || got === '') return 'Each challenge is followed by a line with its result.';
    const namesWinner =
      got.split(/\W+/).includes(SHAPES.win.exec(line)?.[1] ?? '-') && !/\btie|\bdraw/i.test(got);
    return namesWinner ? RULES.wording : wrongOutcome(due, last?.line ?? '', roster);
  }
  if (challenger && opponent)
    return bare(got).startsWith(bare(line).replace('toaduel', ''))
      ? RULES.wording
      : wrongChallenge(challenger, opponent, due, last);
  if (SHAPES.standing.test(line)) {
    const [, name, energy] = SHAPES.standing.exec(line) ?? [];
    const [, gotName, gotEnergy] = SHAPES.standing.exec(got) ?? [];
    const { fate } = standings.find((each) => each.name === name) as Standing;
    if (fate === 'on_grid') return RULES.roster;
    if (name !== gotName) return 'The end lists every dueler, beaten or not, in the order of the roster.';
    if (energy === gotEnergy)
      return got.includes('position') ? 'At the end, nobody is on the board.' : RULES.wording;
    return fate === 'defeated' ? 'The loser of a duel drops to 0 energy.' : RULES.drop;
  }
  if (SHAPES.standing.test(got)) return RULES.roster;
  if (SHAPES.score.test(line)) return RULES.score;
  if (got !== '' && !Object.values(SHAPES).some((shape) => shape.test(got)))
    return `${RULES.wording} Nothing else is printed.`;
  if (due.outcome)
    return due.before
      ? `After a ${due.before === 'won' ? 'win' : 'tie'}, the challenger goes on to the next rival on the square.`
      : 'A dueler who steps onto a square challenges each rival on it, whether or not that rival has moved in this round.';
  if (mover?.fate === 'defeated')
    return `A beaten dueler leaves the grid at once, and moves no more. ${mover.name} has lost.`;
  if (mover?.fate === 'scored')
    return `A dueler who has stepped off the grid moves no more. ${mover.name} has left it.`;
  const [dueMover] = namedIn(line, SHAPES.move, standings) ?? [];
  if (mover && mover === dueMover) {
    const [dueSquare, gotSquare] = [line, got].map((text) => text.match(/-?\d+/g)?.map(Number));
    if (String(dueSquare) === String(gotSquare)) return RULES.wording;
    const [dx, dy] = HOUSE_STEPS[mover.house];
    const [x, y] = [mover.x + dx, mover.y + dy];
    const isAtEdge = gotSquare ? String(gotSquare) === String([x, y]) : !isOnGrid(x + dx, y + dy);
    return isAtEdge ? RULES.edge : RULES.step;
  }
  if (dueMover && last?.outcome === 'tied')
    return `After a tie, both duelers stay on the grid. ${RULES.order}`;
  return mover || dueMover ? RULES.order : RULES.rounds;
}

/** Null if the output is right. A tie may have any wording, or none, so long as it names no winner. */
export function firstDifference(roster: Roster, output: string): Difference | null {
  if (output.trim() === '') return { line: { number: 1, expected: START, got: null }, rule: RULES.start };
  const lines = linesOf(output);
  const isKnown = (line: string, standings: Standing[]): boolean =>
    line === '' ||
    [SHAPES.move, SHAPES.challenge, SHAPES.win].some((shape) => namedIn(line, shape, standings));
  const dues = dueLines(roster);
  let [number, at] = [0, 0];
  let last: Due | undefined;
  for (const due of dues) {
    number++;
    const isTie = due.outcome === 'tied' && !SHAPES.challenge.test(due.line);
    while (isTie && !isKnown(lines[at] ?? '', due.standings)) at++;
    const got = lines[at];
    if (isTie ? namedIn(got ?? '', SHAPES.win, due.standings) : got !== due.line) {
      const line = { number, expected: due.line, got: got ?? null };
      if (got === undefined) return { line, rule: RULES.unfinished };
      // A blank line says little, so the lines after it are judged.
      const nextDue = due.line === '' ? (dues.next().value as Due) : due;
      const nextGot = lines.slice(at).find((each) => each !== '') ?? '';
      return {
        line,
        rule: nextDue.line === nextGot ? RULES.blank : brokenRule(nextDue, nextGot, last, roster),
      };
    }
    if (!isTie) at++;
    last = due;
  }
  const extra = lines.slice(at).find((each) => each !== '');
  return extra === undefined
    ? null
    : { line: { number: number + 1, expected: null, got: extra }, rule: RULES.overlong };
}
