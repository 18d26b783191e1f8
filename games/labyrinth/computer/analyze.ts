import { itemAt } from 'duelhall/kit';
import { type Board, opponentOf, SIDES, type Side } from '../board.js';
import { MAX_PLIES, type Move, openLanes, push, STRAIGHT_TILE, winningPath } from '../rules.js';
import { scaledScore } from './evaluate.js';
import { rankMoves } from './lookahead.js';
import { lanesIn, movesOf } from './move-list.js';
import type { Limits } from './search.js';
import { Search } from './search.js';
import { Solver } from './solver.js';

export type { Limits };

export interface Analysis {
  best: Move;
  /** `plies` counts both sides' turns up to and including the winning one, with best play by both. */
  forced: { winner: Side; plies: number } | null;
  /** For Red, from -1 to 1. Only a forced result reaches either end. */
  score: number;
  /** Neither side can force a win within this many plies. 400 at most. */
  provenPlies: number;
  positions: number;
}

/** Where in the budget the first two stages end. The rest goes to the deepest proof. */
export interface Plan {
  siftUpTo: number;
  rankUpTo: number;
  /** A move to leave out, as it is known to lose. The length of a forced loss is then not exact. */
  without?: Move;
}

const DEEPEST_PROOF: Plan = { siftUpTo: 0.03, rankUpTo: 0.1 };
const DEFAULT_LIMITS: Limits = { positions: 1_000_000 };
/** A win at once, or the opponent's in reply, is seen whatever the budget. */
const SURE_PLIES = 2;

/** Analyses by the plain rules, without draws, until a limit is reached or the result is known. */
export function analyze(board: Board, side: Side, limits: Limits): Analysis {
  const isLimited = limits.timeMs !== undefined || limits.positions !== undefined;
  return analyzeByPlan(board, side, isLimited ? limits : DEFAULT_LIMITS, DEEPEST_PROOF);
}

export function analyzeByPlan(board: Board, side: Side, limits: Limits, plan: Plan): Analysis {
  const settled = withoutSearch(board, side);
  if (settled !== null) return settled;
  const search = new Search({ board, side }, limits);
  const lanes = lanesIn(movesOf(search.board, search.mover));
  const others = lanes.filter(
    (lane) => !(plan.without && haveSameEffect(board, side, plan.without, search.board.moveOf(side, lane))),
  );

  const solver = new Solver(search, others.length > 0 ? others : lanes);
  solver.sift(SURE_PLIES);
  solver.prove(SURE_PLIES);
  search.runUpTo(plan.siftUpTo, () => solver.sift(Infinity));
  let evaluation = 0;
  if (solver.forced === null) {
    const ranking = rankMoves(search, solver.lanes, { share: plan.rankUpTo });
    solver.lanes = ranking.lanes;
    evaluation = ranking.evaluation;
    search.runUpTo(1, () => solver.prove());
  }

  const forced = solver.forced && {
    winner: solver.forced.moverWins ? side : opponentOf(side),
    plies: solver.forced.plies,
  };
  return {
    best: search.board.moveOf(side, itemAt(solver.lanes, 0)),
    forced,
    score: forced ? scoreOfWin(forced.winner) : scaledScore(side === 'red' ? evaluation : 0 - evaluation),
    provenPlies: solver.provenPlies,
    positions: search.budget.spent,
  };
}

export function scoreOfWin(winner: Side): number {
  return winner === 'red' ? 1 : -1;
}

export function haveSameEffect(board: Board, side: Side, one: Move, other: Move): boolean {
  return push(board, side, one).board.cells === push(board, side, other).board.cells;
}

/** For a game that is over, or that nobody can ever win. Any move is as good as another. */
function withoutSearch(board: Board, side: Side): Analysis | null {
  const best = { lane: 1, tile: STRAIGHT_TILE[side] };
  const winner = winningPath(board, opponentOf(side))?.side;
  if (winner !== undefined)
    return { best, forced: { winner, plies: 0 }, score: scoreOfWin(winner), provenPlies: 0, positions: 0 };
  if (SIDES.some((player) => openLanes(board, player).length > 0)) return null;
  return { best, forced: null, score: 0, provenPlies: MAX_PLIES, positions: 0 };
}
