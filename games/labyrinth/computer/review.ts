import { itemAt } from 'duelhall/kit';
import { type Board, opponentOf, type Side } from '../board.js';
import { type Move, push, sideToMove, winningPath } from '../rules.js';
import { analyzeByPlan, haveSameEffect, scoreOfWin } from './analyze.js';

/** `ply` is an index in the moves, or their length for the position in which the game ended. */
export interface Slip {
  ply: number;
  better: Move;
}

export interface Review {
  /** For Red, from -1 to 1: the start, then the position after each move. */
  scores: number[];
  /** The loser's move after which every position was lost by force, if they had a better one. */
  losingMove: Slip | null;
  /** The last forced win of a side that didn't win. */
  missedWin: Slip | null;
}

export interface ReviewProgress {
  /** Positions scored so far, of `total`. */
  done: number;
  total: number;
}

/** The last position of a game has no move and nothing after it. */
interface Turn {
  board: Board;
  side: Side;
  played: Move | undefined;
  scoreAfter: number | undefined;
}

/** The plot needs a steady score more than the deepest proof. */
const STAGES = { siftUpTo: 0.3, rankUpTo: 0.8 };
/** Before a move is blamed, its position gets this many times the budget: it may have been lost already. */
const SECOND_LOOK = 10;

/** `loser` is for a game that ended without a path, by surrender or on time. */
export function reviewGame(
  start: Board,
  moves: readonly Move[],
  positionsPerPly: number,
  loser: Side | null = null,
): Review {
  const steps = reviewGameInSteps(start, moves, positionsPerPly, loser);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** `reviewGame`, yielding after each position. It works from the end, as each result tells on the one before. */
export function* reviewGameInSteps(
  start: Board,
  moves: readonly Move[],
  positionsPerPly: number,
  loser: Side | null = null,
): Generator<ReviewProgress, Review, void> {
  const boards = boardsOf(start, moves);
  const pathOwner = winningPath(itemAt(boards, moves.length), sideToMove(moves.length + 1))?.side;
  const beaten = pathOwner === undefined ? loser : opponentOf(pathOwner);
  const scores = boards.map(() => 0);
  let losingMove: Slip | null = null;
  let missedWin: Slip | null = null;
  let staysLost = beaten !== null;

  for (let ply = moves.length; ply >= 0; ply--) {
    const side = sideToMove(ply);
    const turn = { board: itemAt(boards, ply), side, played: moves[ply], scoreAfter: scores[ply + 1] };
    const isSuspect: boolean = side === beaten && staysLost && turn.played !== undefined;
    const { score, better } = judge(turn, positionsPerPly, isSuspect);
    scores[ply] = score;
    if (better && isSuspect) losingMove = { ply, better };
    if (better && side === (beaten ?? side) && score === scoreOfWin(side)) missedWin ??= { ply, better };
    staysLost &&= beaten !== null && score === -scoreOfWin(beaten);
    yield { done: boards.length - ply, total: boards.length };
  }
  return { scores, losingMove, missedWin };
}

/** The score of a position, and the best move if that wasn't played and the position isn't lost anyway. */
function judge(
  { board, side, played, scoreAfter }: Turn,
  positions: number,
  isSuspect: boolean,
): { score: number; better: Move | null } {
  const won = scoreOfWin(side);
  if (scoreAfter === won) return { score: won, better: null };
  const playedLoses = scoreAfter === -won;
  const plan = { ...STAGES, without: playedLoses ? played : undefined };
  let analysis = analyzeByPlan(board, side, { positions }, plan);
  if (isSuspect && playedLoses && analysis.forced === null)
    analysis = analyzeByPlan(board, side, { positions: positions * SECOND_LOOK }, plan);
  const { score, best } = analysis;
  if (score === -won) return { score, better: null };
  if (played && haveSameEffect(board, side, played, best))
    return { score: playedLoses ? -won : score, better: null };
  return { score, better: best };
}

function boardsOf(start: Board, moves: readonly Move[]): Board[] {
  const boards = [start];
  for (const [ply, move] of moves.entries())
    boards.push(push(itemAt(boards, ply), sideToMove(ply), move).board);
  return boards;
}
