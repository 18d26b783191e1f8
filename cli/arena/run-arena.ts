import { constants } from 'node:os';
import { UserError } from '../../server/base/errors.js';
import { printable } from '../../shared/text/printable.js';
import { interruptibly } from '../interruption.js';
import { drawSeed } from '../options.js';
import { printLines, writeLines, writeText } from '../output.js';
import type { TerminalGame } from '../terminal-game.js';
import { type ArenaGame, RulesError } from './arena-game.js';
import { type GameRecord, playContest } from './contest.js';
import { readEntrants } from './entrants.js';
import { progressBar, type Results, reportLines, resultsJson, standingsCsv } from './report.js';
import { ResultsFolder } from './results-folder.js';
import { gameCount, pairingsOf } from './schedule.js';
import { standingsOf } from './standings.js';

export interface ArenaOptions {
  games: number;
  moveMs: number;
  game?: string;
  request?: object;
  openingMoves: number;
  seed?: number;
  jobs: number;
  out?: string;
  json?: boolean;
  csv?: boolean;
  watch?: boolean;
  paceMs: number;
}

const SAVE_EVERY_MS = 2000;
const REDRAW_EVERY_MS = 200;
/** A shell gives this and the signal's number as the exit code of a command that was stopped. */
const EXIT_SIGNAL = 128;

export async function runArena(
  game: ArenaGame,
  texts: string[],
  options: ArenaOptions,
  bundled: TerminalGame[],
): Promise<void> {
  try {
    await holdContest(game, texts, options, bundled);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const lines = [
      `The game ${options.game} has a fault, so the contest has stopped. No program has lost by it.`,
      error.message,
      `To look for the shortest game that shows it: npx duelhall check game "${options.game}"`,
    ];
    throw new UserError(lines.map(printable).join('\n'));
  }
}

async function holdContest(
  game: ArenaGame,
  texts: string[],
  options: ArenaOptions,
  bundled: TerminalGame[],
): Promise<void> {
  const { games: gamesEachPair, moveMs, openingMoves, jobs, out, seed = drawSeed() } = options;
  const entrants = readEntrants(texts, game.levels);
  const plan = { entrants, gamesEachPair, game, openingMoves, seed };
  const planned = gameCount(plan);
  const names = entrants.map(({ name }) => name);
  const games: GameRecord[] = [];
  const resultsSoFar = (): Results => {
    games.sort((a, b) => a.number - b.number);
    return { game: game.source, seed, moveMs, planned, entrants: standingsOf(names, games), games };
  };

  const folder = new ResultsFolder(out);
  const unusable = out !== undefined && folder.save(resultsSoFar());
  if (unusable) throw new UserError(unusable);
  const broadcast =
    options.watch &&
    (await bundled.find((each) => each.openBroadcast)?.openBroadcast?.(plan, options.paceMs));
  let saved = 0;
  const saving = setInterval(() => {
    if (games.length > saved) folder.save(resultsSoFar());
    saved = games.length;
  }, SAVE_EVERY_MS);
  const hideProgress = showProgress(() => games.length, planned);

  await interruptibly(async (stop) => {
    const onEnd = (_pairing: unknown, record: GameRecord): void => void games.push(record);
    const conditions = { moveMs, jobs, stop };
    const playing = broadcast
      ? broadcast.play(conditions, onEnd)
      : playContest(pairingsOf(plan), conditions, { onEnd });
    await playing
      .finally(() => {
        clearInterval(saving);
        hideProgress();
      })
      .catch(async (error) => {
        folder.save(resultsSoFar());
        if (broadcast) await broadcast.close(AbortSignal.abort());
        throw error;
      });
    if (stop.aborted) process.exitCode = EXIT_SIGNAL + constants.signals[stop.reason as NodeJS.Signals];
    const results = resultsSoFar();
    const trouble = folder.save(results);
    if (trouble) printLines([trouble], process.stderr);
    if (options.json) await writeText([resultsJson(results)]);
    else if (options.csv) await writeText([standingsCsv(results)]);
    else
      await writeLines([...reportLines(results), ...(trouble ? [] : whereNext(results, folder.path, out))]);
    if (broadcast) await broadcast.close(stop);
  });
}

/** On standard error, if that is a terminal. Gives the function that wipes it. */
function showProgress(done: () => number, planned: number): () => void {
  if (!process.stderr.isTTY) return () => {};
  const startedAt = performance.now();
  const show = (text: string): unknown => process.stderr.write(`\r${text}\x1b[K`);
  const timer = setInterval(
    () => show(progressBar(done(), planned, performance.now() - startedAt)),
    REDRAW_EVERY_MS,
  );
  return () => {
    clearInterval(timer);
    show('');
  };
}

function whereNext({ games: [first] }: Results, path: string, out: string | undefined): string[] {
  const from = out === undefined ? '' : ` "${printable(out)}"`;
  return [
    '',
    `The games and tables are in ${printable(path)}`,
    ...(first
      ? [`To see game ${first.number} in a browser: npx duelhall replay ${first.number}${from}`]
      : []),
  ];
}
