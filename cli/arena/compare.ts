import { UserError } from '../../server/base/errors.js';
import { excerpt } from '../../shared/text/printable.js';
import { counted } from '../../shared/words/format.js';
import { exitCodeAfter, interruptibly, showProgress } from '../long-task.js';
import { drawSeed } from '../options.js';
import { printLines, writeLines } from '../output.js';
import type { ArenaGame } from './arena-game.js';
import { type GameRecord, playContest } from './contest.js';
import { readEntrants } from './entrants.js';
import { faultReport, type Results } from './report.js';
import { ResultsFolder } from './results-folder.js';
import { explainRules, type PlayOptions } from './run-arena.js';
import { type Pairing, pairingsOf } from './schedule.js';
import { type Standing, standingsOf } from './standings.js';

export type Verdict = 'better' | 'worse' | 'no_difference';

/** Each of the three verdicts is wrong at most this often. "Different" is two of them, which share it. */
const ERROR_RATE = 0.05;
/** Small stakes find a small edge, and large ones find a large edge soon. */
const STAKES = [0.1, 0.2, 0.4, 0.8];

/**
 * The evidence that some values have a mean above 0, as the wealth of a gambler who bets that they do. If they don't,
 * it reaches 1/p with a chance of at most p, however often one looks and whatever their distribution (Ville's inequality).
 * For each stake it is a likelihood ratio, as in Wald's test.
 */
class Evidence {
  private wealths = STAKES.map((stake) => ({ stake, wealth: 1 / STAKES.length }));
  isEnough = false;

  /** No value is below -`floor`. */
  constructor(
    private readonly errorRate: number,
    private readonly floor = 1,
  ) {}

  add(value: number): void {
    for (const each of this.wealths) each.wealth *= 1 + (each.stake * value) / this.floor;
    this.isEnough ||= this.wealths.reduce((sum, { wealth }) => sum + wealth, 0) >= 1 / this.errorRate;
  }
}

/**
 * Gives a function that takes the new bot's points from each pair of games, 0 to 2, and gives a verdict once there is one.
 * `no_difference` means that the bots are within `marginElo` of each other.
 */
export function sequentialTest(marginElo: number): (points: number) => Verdict | null {
  const margin = 2 / (1 + 10 ** (-marginElo / 400)) - 1;
  const [better, worse] = [new Evidence(ERROR_RATE / 2), new Evidence(ERROR_RATE / 2)];
  const [notBetter, notWorse] = [new Evidence(ERROR_RATE, 1 - margin), new Evidence(ERROR_RATE, 1 - margin)];
  return (points) => {
    const edge = points - 1;
    better.add(edge);
    worse.add(-edge);
    notBetter.add(margin - edge);
    notWorse.add(margin + edge);
    if (better.isEnough) return 'better';
    if (worse.isEnough) return 'worse';
    return notBetter.isEnough && notWorse.isEnough ? 'no_difference' : null;
  };
}

export interface CompareOptions extends PlayOptions {
  games: number;
  elo: number;
}

type Stopped = 'evidence' | 'repeats' | 'limit' | 'interrupted';

/** So many pairs in a row with a game that was played before show that there are no new ones. */
const MOST_REPEATS = 50;

/** Weighs the pairs in the order of their openings, so that short games don't count sooner than long ones. */
class Comparison {
  /** Those that count. */
  readonly games: GameRecord[] = [];
  verdict: Verdict | null = null;
  repeats = 0;
  private repeatsInARow = 0;
  private nextNumber = 1;
  private readonly waiting = new Map<number, { game: GameRecord; key: string }>();
  private readonly seen = new Set<string>();

  constructor(
    private readonly newName: string,
    private readonly test: (points: number) => Verdict | null,
  ) {}

  get stopped(): Stopped | null {
    return this.verdict ? 'evidence' : this.repeatsInARow >= MOST_REPEATS ? 'repeats' : null;
  }

  add({ opening }: Pairing, game: GameRecord): void {
    this.waiting.set(game.number, { game, key: JSON.stringify([opening.key, game.red, game.moves]) });
    while (!this.stopped) {
      const pair = [0, 1].flatMap((step) => this.waiting.get(this.nextNumber + step) ?? []);
      if (pair.length < 2) return;
      this.nextNumber += 2;
      if (pair.some(({ key }) => this.seen.has(key))) {
        this.repeats += 1;
        this.repeatsInARow += 1;
        continue;
      }
      this.repeatsInARow = 0;
      let points = 0;
      for (const { game: each, key } of pair) {
        this.seen.add(key);
        this.games.push(each);
        points += each.winner === null ? 0.5 : Number(each[each.winner] === this.newName);
      }
      this.verdict = this.test(points);
    }
  }
}

export async function runCompare(game: ArenaGame, texts: string[], options: CompareOptions): Promise<void> {
  const { moveMs, jobs, openingMoves, elo, seed = drawSeed() } = options;
  const entrants = readEntrants(texts, game.levels);
  const [oldName = '', newName = ''] = entrants.map(({ name }) => name);
  const plan = { entrants, gamesEachPair: options.games - (options.games % 2), game, openingMoves, seed };
  const comparison = new Comparison(newName, sequentialTest(elo));
  const { games } = comparison;
  const folder = new ResultsFolder(game, options.out);
  const resultsSoFar = (): Results => ({
    game: game.source,
    seed,
    moveMs,
    planned: games.length,
    entrants: standingsOf([oldName, newName], games),
    games,
  });
  const unusable = options.out !== undefined && folder.save(resultsSoFar());
  if (unusable) throw new UserError(unusable);
  const progress = await showProgress('games', plan.gamesEachPair, false);

  await interruptibly(async (interruption) => {
    const ending = new AbortController();
    interruption.addEventListener('abort', () => ending.abort());
    function onEnd(pairing: Pairing, record: GameRecord): void {
      comparison.add(pairing, record);
      progress.advance();
      if (comparison.stopped) ending.abort();
    }
    await playContest(pairingsOf(plan), { moveMs, jobs, stop: ending.signal }, { onEnd })
      .finally(progress.stop)
      .catch((error) => explainRules(error, options.game));
    if (interruption.aborted) process.exitCode = exitCodeAfter(interruption);
    const results = resultsSoFar();
    const trouble = folder.finish(results);
    if (trouble) printLines([trouble], process.stderr);

    const { repeats } = comparison;
    const verdict = comparison.verdict ?? 'no_difference';
    const stopped = comparison.stopped ?? (interruption.aborted ? 'interrupted' : 'limit');
    const rowOf = (name: string): Standing => results.entrants.find((row) => row.name === name) as Standing;
    const { won, drawn, lost } = rowOf(newName);
    const faults = { old: rowOf(oldName).faults, new: rowOf(newName).faults };
    if (options.json)
      return writeLines([
        JSON.stringify({
          verdict,
          stopped,
          old: oldName,
          new: newName,
          games: games.length,
          won,
          drawn,
          lost,
          faults,
          repeats,
          seed,
        }),
      ]);
    const [older, newer] = [excerpt(oldName), excerpt(newName)];
    const undecided = `No difference is shown between ${newer} and ${older}`;
    const sentences: Record<Stopped, string> = {
      evidence:
        verdict === 'no_difference'
          ? `${undecided}: they are within ${elo} Elo of each other.`
          : `${newer} is ${verdict} than ${older}.`,
      repeats: `${undecided}, because they kept playing the same games. Raise --opening-moves.`,
      limit: `${undecided}, but there may be one. Raise --games.`,
      interrupted: `${undecided} so far. The comparison was interrupted.`,
    };
    await writeLines([
      sentences[stopped],
      `In ${counted(games.length, 'game')} with seed ${seed}, ${newer} won ${won}, drew ${drawn} and lost ${lost}.`,
      ...(repeats > 0 ? [`Not counted: ${counted(repeats, 'pair')} that repeated an earlier game.`] : []),
      ...results.entrants.flatMap((row) => faultReport(row, games)),
      ...(trouble ? [] : folder.whereNext(results)),
    ]);
  });
}
