import { resolve } from 'node:path';
import { UserError } from '../../server/base/errors.js';
import { check } from '../../shared/protocol/refusals.js';
import { printable } from '../../shared/text/printable.js';
import { exitCodeAfter, interruptibly, showProgress } from '../long-task.js';
import { drawSeed } from '../options.js';
import { printLines, writeLines, writeText } from '../output.js';
import type { TerminalGame } from '../terminal-game.js';
import { type ArenaGame, type OpenGame, RulesError } from './arena-game.js';
import { type GameRecord, playContest } from './contest.js';
import { newField, savedField } from './field.js';
import { type Results, reportLines, resultsJson, standingsCsv } from './report.js';
import { ResultsFolder } from './results-folder.js';
import { readResults, type Terms, unusableResults } from './saved-results.js';
import { gameCount, type Plan, unplayed } from './schedule.js';
import { tableOf } from './standings.js';

/** What `arena` and `compare` both take. */
export interface PlayOptions {
  moveMs: number;
  game?: string;
  request?: object;
  openingMoves: number;
  seed?: number;
  jobs: number;
  out?: string;
  json?: boolean;
}

export interface ArenaOptions extends PlayOptions {
  games?: number;
  class?: string;
  sandbox: boolean;
  gauntlet?: boolean;
  resume?: string;
  csv?: boolean;
  watch?: boolean;
  paceMs: number;
}

interface Contest {
  plan: Plan;
  terms: Terms;
  moveMs: number;
  folder: ResultsFolder;
  /** Those that have been played. */
  games: GameRecord[];
}

const SAVE_EVERY_MS = 2000;

/** Turns a fault in a game's own rules into advice for its author. */
export function explainRules(error: unknown, file = ''): never {
  if (!(error instanceof RulesError)) throw error;
  const lines = [
    `The game ${file} has a fault, so the contest has stopped. No program has lost by it.`,
    error.message,
    `To look for the shortest game that shows it: npx duelhall check game "${file}"`,
  ];
  throw new UserError(lines.map(printable).join('\n'));
}

export async function runArena(
  open: OpenGame,
  texts: string[],
  options: ArenaOptions,
  bundled: TerminalGame[],
): Promise<void> {
  const contest = await (options.resume === undefined
    ? newContest(await open(options), texts, options).catch((error) => explainRules(error, options.game))
    : savedContest(open, options.resume, options));
  await hold(contest, options, bundled).catch((error) =>
    explainRules(error, options.game ?? contest.plan.game.source?.file),
  );
}

async function newContest(game: ArenaGame, texts: string[], options: ArenaOptions): Promise<Contest> {
  const { games: gamesEachPair = 2, gauntlet = false, moveMs, openingMoves, seed = drawSeed() } = options;
  const folder = new ResultsFolder(game, options.out);
  const { entries, entrants } = await newField(texts, game, options);
  const shape = { gauntlet, gamesEachPair, openingMoves };
  const terms = {
    ...shape,
    entries,
    cwd: process.cwd(),
    class: options.class && resolve(options.class),
    setup: game.setup,
  };
  return { plan: { ...shape, entrants, game, seed }, terms, moveMs, folder, games: [] };
}

async function savedContest(open: OpenGame, from: string, options: ArenaOptions): Promise<Contest> {
  const { game: source, seed, moveMs, terms: saved, games } = readResults(resolve(from));
  if (!saved) throw unusableResults(from, "they don't say how their entrants are started.");
  const terms = { ...saved, gamesEachPair: options.games ?? saved.gamesEachPair };
  if (terms.gamesEachPair < saved.gamesEachPair)
    throw new UserError(
      `That contest has ${saved.gamesEachPair} games for each pair. --games is the new total, and can't be less.`,
    );
  const game = await open({ game: source?.file, request: source?.request, setup: terms.setup });
  const names = new Set(terms.entries.flatMap((entry) => ('problem' in entry ? [] : entry.name)));
  const stray = games.find(
    (each) => !names.has(each.red) || !names.has(each.blue) || !check(game.recordSchema, each).ok,
  );
  if (stray) throw unusableResults(from, `game ${stray.number} is not one of this contest's.`);
  const folder = new ResultsFolder(game, resolve(from), true);
  const { entrants } = await savedField(terms, options);
  return { plan: { ...terms, entrants, game, seed }, terms, moveMs, folder, games };
}

async function hold(
  { plan, terms, moveMs, folder, games }: Contest,
  options: ArenaOptions,
  bundled: TerminalGame[],
): Promise<void> {
  const planned = gameCount(plan);
  const resultsSoFar = (): Results => {
    games.sort((a, b) => a.number - b.number);
    return {
      game: plan.game.source,
      seed: plan.seed,
      moveMs,
      planned,
      entrants: tableOf(terms, games),
      terms,
      games,
    };
  };
  const pairings = unplayed(plan, games);
  const unusable = folder.save(resultsSoFar());
  if (unusable && folder.named !== undefined) throw new UserError(unusable);
  const broadcast =
    options.watch &&
    plan.entrants.length > 1 &&
    (await bundled.find((each) => each.openBroadcast)?.openBroadcast?.(plan, options.paceMs));
  let saved = games.length;
  const saving = setInterval(() => {
    if (games.length > saved) folder.save(resultsSoFar());
    saved = games.length;
  }, SAVE_EVERY_MS);
  const progress = await showProgress('games', planned - games.length);

  await interruptibly(async (stop) => {
    function onEnd(_pairing: unknown, record: GameRecord): void {
      games.push(record);
      folder.note(record);
      progress.advance();
    }
    const conditions = { moveMs, jobs: options.jobs, stop };
    await (broadcast ? broadcast.play(conditions, onEnd) : playContest(pairings, conditions, { onEnd }))
      .finally(() => {
        clearInterval(saving);
        progress.stop();
      })
      .catch(async (error) => {
        folder.save(resultsSoFar());
        if (broadcast) await broadcast.close(AbortSignal.abort());
        throw error;
      });
    if (stop.aborted) process.exitCode = exitCodeAfter(stop);
    const results = resultsSoFar();
    const trouble = folder.finish(results);
    if (trouble) printLines([trouble], process.stderr);
    if (options.json) await writeText([resultsJson(results)]);
    else if (options.csv) await writeText([standingsCsv(results)]);
    else await writeLines([...reportLines(results), ...(trouble ? [] : folder.whereNext(results))]);
    if (broadcast) await broadcast.close(stop);
  });
}
