import { pick, type Random, seededRandom, z } from 'duelhall/game';
import { LEVELS, type Level } from 'duelhall/kit';
import { type ArenaGame, type Opening, type Position, type Turn, UserError } from 'duelhall/terminal';
import { type Board, boardOf, lanesOf, TILES } from '../board.js';
import { readBoard, writeBoard } from '../board-file.js';
import { chooseMove, type Position as Searched } from '../computer/choose-move.js';
import { lineAfter, openingLine } from '../room/fold.js';
import { resultAfter } from '../room/referee.js';
import { type Move, push, sideToMove, winningPath } from '../rules.js';
import { questionAt } from './program.js';
import { REPLAY_STYLES, replayOf } from './replay.js';

/** Stands in for Red's first move, so that Blue can be asked for one. */
const ANY_MOVE: Move = { lane: 1, tile: '-' };

/** For the thinking threads. It counts positions and never time, so that a seed gives the same move on any machine. */
export function think({ position, level, seed }: { position: Searched; level: Level; seed: number }): Move {
  return chooseMove(position, level, seededRandom(seed));
}

function begin(start: Board): Position<Move> {
  let line = openingLine(start);
  return {
    next(): ReturnType<Position<Move>['next']> {
      const { board, moves, seen } = line;
      const result = moves.length > 0 && resultAfter(line);
      if (result) return { ending: { winner: result.winner, reason: result.reason } };
      const side = sideToMove(moves.length);
      const position = { board, side, history: { ply: moves.length, seen } };
      const search: Turn<Move>['search'] = (level, seed, ask) =>
        ask(import.meta.url, { position, level, seed }) as Promise<Move>;
      return { turn: { side, question: questionAt(line), search } };
    },
    play(move): void {
      line = lineAfter(line, move);
    },
    trialFor: () => questionAt(lineAfter(line, ANY_MOVE)),
  };
}

function drawOpening(board: Board, moves: number, random: Random): Opening<string, Move> {
  for (let ply = 0; ply < 2 * moves; ply++) {
    const side = sideToMove(ply);
    const next = push(board, side, { lane: pick(lanesOf(board), random), tile: pick(TILES, random) }).board;
    if (!winningPath(next, side)) board = next;
  }
  const start = boardOf(board.cells);
  return { start: writeBoard(start), key: start.cells, begin: () => begin(start) };
}

export function savedBoard(text: string): Board {
  const reading = readBoard(text);
  if (!reading.ok) throw new UserError('A board in the saved results is damaged.');
  return reading.value;
}

/** A game's start is a board file. */
export function labyrinthArena(board: Board): ArenaGame<string, Move> {
  return {
    levels: LEVELS,
    setup: writeBoard(board),
    replayOf: (start, moves, loser) => replayOf(savedBoard(start), moves, loser),
    replayStyles: REPLAY_STYLES,
    drawOpening: (moves, random) => drawOpening(board, moves, random),
    served: async () => (await import('../room/referee.js')).labyrinth,
    requestFor: (start) => ({ board: start }),
    commandsFor: (_start, moves) =>
      moves.map((move, ply) => ({ side: sideToMove(ply), command: { type: 'push', ply, ...move } })),
    recordSchema: z.object({
      start: z.string(),
      moves: z.array(z.object({ lane: z.int(), tile: z.enum(TILES) })),
    }),
  };
}
