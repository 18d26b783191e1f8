import type { z } from 'zod';
import type { Random } from '../../shared/random.js';
import type { Game } from '../../shared/room/define-game.js';
import type { Level } from '../../shared/table/state.js';
import type { Question } from '../programs/program.js';

// All that the arena knows of a game. A `Start` and a `Move` are JSON, and go into the results as they are.

/** Red has the first seat. */
export const SIDES = ['red', 'blue'] as const;
export type Side = (typeof SIDES)[number];

export const opponentOf = (side: Side): Side => (side === 'red' ? 'blue' : 'red');

/** A fault in the game's own rules. It ends the contest, and no program loses by it. */
export class RulesError extends Error {}

export interface Ending {
  winner: Side | null;
  reason: string;
}

export interface Turn<Move = unknown> {
  side: Side;
  question: Question<Move>;
  /** A level's move. `think` calls the `think` that a module exports, on another thread. */
  search(
    level: Level,
    seed: number,
    think: (module: string, question: unknown) => Promise<unknown>,
  ): Promise<Move>;
}

/** One game in progress. */
export interface Position<Move = unknown> {
  /** The result, or whose turn it is, or a move that nobody chooses, as when a deadline comes. */
  next(): { ending: Ending } | { turn: Turn<Move> } | { forced: Move };
  play(move: Move): void;
  /** After a fault has ended the game: any question for this side, to see whether its program can answer. */
  trialFor(side: Side): Question<Move> | null;
}

export interface Opening<Start = unknown, Move = unknown> {
  start: Start;
  /** The same for two openings that give the same position. */
  key: string;
  begin(): Position<Move>;
}

/** A command that a side sends to a room. */
export interface Sent {
  side: Side;
  command: { type: string };
}

/** A game as the report shows it. */
export interface Replay {
  /** The start, and then one for each move. `cells` has each cell's CSS classes, row by row, with commas between. */
  frames: { cells: string; caption: string }[];
  losingFrame: number | null;
  /** What the loser did wrong. */
  verdict: string;
}

/** Takes the values of the options, or what a saved contest keeps of them. */
export type OpenGame = (options: { game?: string; request?: object; setup?: string }) => Promise<ArenaGame>;

export interface ArenaGame<Start = unknown, Move = unknown> {
  levels: readonly Level[];
  /** For a game from a file: what the results keep, so that `replay` can load it again. */
  source?: { file: string; request: object };
  /** For a bundled game: what the results keep of its own options, so that a contest can go on. */
  setup?: string;
  /** `moves` is how many random moves each side makes. */
  drawOpening(moves: number, random: Random): Opening<Start, Move>;

  /** `loser` is null if no move is to be blamed. */
  replayOf?(start: Start, moves: Move[], loser: Side | null): Replay;
  /** CSS for a replay's cells, which are the `i` elements of a square `.board`. */
  replayStyles?: string;

  /** The game for a server that shows the contest. Its rooms take `sit`, and `surrender` with a `fault`. */
  served(): Promise<Game>;
  /** The fields of `room:create` for a game with this start. */
  requestFor(start: Start): object;
  /** What brings such a room to the position after these moves. */
  commandsFor(start: Start, moves: Move[]): Sent[];
  /** Checks a game that is read from a results file. */
  recordSchema: z.ZodType<{ start: Start; moves: Move[] }>;
}
