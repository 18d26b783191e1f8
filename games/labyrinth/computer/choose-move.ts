import { pick, type Random } from 'duelhall/game';
import type { Level } from 'duelhall/kit';
import { itemAt, range } from 'duelhall/kit';
import { lanesOf, TILES } from '../board.js';
import type { Move } from '../rules.js';
import { rankMoves } from './lookahead.js';
import { lanesIn, movesOf } from './move-list.js';
import { type Position, Search } from './search.js';
import { Solver } from './solver.js';

export type { Position };

interface Strength {
  positions: number;
  /** Forced results this near are seen whatever the budget. */
  surePlies: number;
  /** It looks no further than this, however cheap that would be. */
  maxPlies?: number;
  /** Each move gets a random bonus of up to this much evaluation. */
  whim: number;
  /** Whether it forfeits a turn by choice. To a beginner that looks like a blunder. */
  passes: boolean;
}

const STRENGTHS: Record<Exclude<Level, 'random'>, Strength> = {
  easy: { positions: 100, surePlies: 2, maxPlies: 2, whim: 100, passes: false },
  medium: { positions: 2000, surePlies: 4, maxPlies: 4, whim: 40, passes: true },
  // 10, so that it sees the opponent's win of 9 plies after its own move too.
  master: { positions: 1_000_000, surePlies: 10, whim: 4, passes: true },
};

/** Of the budget, for proofs. The lookahead gets the rest. */
const PROOF_SHARE = 0.5;
/** The computer plays on from a little behind, as the opponent may yet go wrong. */
const DRAW_AVERSION = 50;

/**
 * The same position, level, effort and random numbers give the same move.
 * `effort`, from 0 to 1, scales the level's budget of positions. `maxMs` may cut it
 * short, and the move can then depend on the machine. What a level always sees is seen regardless.
 */
export function chooseMove(
  position: Position,
  level: Level,
  random: Random,
  effort = 1,
  maxMs?: number,
): Move {
  if (level === 'random') return { lane: pick(lanesOf(position.board), random), tile: pick(TILES, random) };
  const { positions, surePlies, maxPlies, whim, passes } = STRENGTHS[level];
  const search = new Search(position, {
    positions: effort > 0 ? positions * Math.min(effort, 1) : 0,
    timeMs: maxMs,
  });
  const { board, mover } = search;
  const luck = range(board.size).map(() => random());
  const shuffled = lanesIn(movesOf(board, mover)).sort((a, b) => itemAt(luck, b) - itemAt(luck, a));

  const solver = new Solver(search, shuffled);
  solver.sift(surePlies);
  search.runUpTo(PROOF_SHARE, () => solver.sift(maxPlies ?? Infinity));

  const pushing = solver.lanes.filter((lane) => !board.isBlocked(mover, lane));
  let lanes = passes || pushing.length === 0 ? solver.lanes : pushing;
  if (solver.forced === null && lanes.length > 1) {
    const bonuses = luck.map((chance) => Math.floor(chance * whim));
    lanes = rankMoves(search, lanes, {
      share: 1,
      maxDepth: maxPlies,
      bonuses,
      drawAversion: DRAW_AVERSION,
    }).lanes;
  }
  return board.moveOf(position.side, itemAt(lanes, 0));
}
