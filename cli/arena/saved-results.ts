import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { messageOf, UserError } from '../../server/base/errors.js';
import { check } from '../../shared/protocol/refusals.js';
import { LEVELS } from '../../shared/table/state.js';
import { printable } from '../../shared/text/printable.js';
import { FAULT_REASONS } from '../programs/fault.js';
import { SIDES } from './arena-game.js';

export const RESULTS_FILE = 'results.json';
/** The games that have ended since the results were saved, a line each. */
export const JOURNAL_FILE = 'latest-games.jsonl';

const faultSchema = z.object({
  reason: z.enum(FAULT_REASONS),
  detail: z.string(),
  line: z.string().nullable(),
  log: z.string(),
});
const gameSchema = z.object({
  number: z.int(),
  red: z.string(),
  blue: z.string(),
  start: z.unknown(),
  moves: z.array(z.unknown()),
  winner: z.enum(SIDES).nullable(),
  reason: z.string(),
  fault: faultSchema.optional(),
  blueFault: faultSchema.optional(),
});
const name = z.string();
const id = z.string().optional();
const entrySchema = z.union([
  z.object({ name, command: z.string() }),
  z.object({ name, level: z.enum(LEVELS) }),
  z.object({ name, id, digest: z.string() }),
  z.object({ name, id, problem: z.string() }),
]);
const termsSchema = z.object({
  entries: z.array(entrySchema),
  /** Where the command lines run. */
  cwd: z.string(),
  class: z.string().optional(),
  gauntlet: z.boolean(),
  gamesEachPair: z.int().min(1),
  openingMoves: z.int().min(0),
  setup: z.string().optional(),
});
const resultsSchema = z.object({
  game: z.object({ file: z.string(), request: z.looseObject({}) }).optional(),
  seed: z.int(),
  moveMs: z.int().min(1),
  terms: termsSchema.optional(),
  games: z.array(gameSchema),
});

/** An entrant as the results keep it. One with a `digest` or a `problem` is a class's submission. */
export type Entry = z.infer<typeof entrySchema>;
/** What it takes to go on with a contest. */
export type Terms = z.infer<typeof termsSchema>;
export type SavedResults = z.infer<typeof resultsSchema>;

export function unusableResults(from: string, why: string): UserError {
  return new UserError(printable(`Can't use ${from} as an arena's results: ${why}`));
}

/** `from` is a contest's folder, or a JSON file. */
export function readResults(from: string): SavedResults {
  try {
    const isFolder = statSync(from).isDirectory();
    const file = isFolder ? join(from, RESULTS_FILE) : from;
    const journal = join(dirname(file), JOURNAL_FILE);
    // A kill may leave the last line unfinished.
    const lines =
      isFolder && existsSync(journal) ? readFileSync(journal, 'utf8').split('\n').slice(0, -1) : [];
    const results = check(resultsSchema, JSON.parse(readFileSync(file, 'utf8')));
    if (!results.ok) throw new Error(results.error.message);
    const games = [...results.value.games, ...lines.map((line) => gameSchema.parse(JSON.parse(line)))];
    return { ...results.value, games: [...new Map(games.map((game) => [game.number, game])).values()] };
  } catch (error) {
    throw unusableResults(from, messageOf(error));
  }
}
