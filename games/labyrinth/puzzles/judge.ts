import { type Board, opponentOf, type Side } from '../board.js';
import { analyzeByPlan } from '../computer/analyze.js';
import { type Move, push, STRAIGHT_TILE, winningPath } from '../rules.js';
import { stubbornDefence, winningLanes } from './proofs.js';

/** The board just after a move of `player`, who has `movesLeft` more to win in. Null plays on with no limit. */
export interface Question {
  board: Board;
  player: Side;
  movesLeft: number | null;
}

/** A forced win, in the winner's own moves from the position before the reply. */
export type Outlook = { winner: Side; moves: number } | null;

export interface Verdict {
  /** With a limit: the win is still forced within it. Without: no forced loss was found. */
  isSound: boolean;
  /** Null if the move ended the game. */
  reply: Move | null;
  outlook: Outlook;
}

const POSITIONS = 400_000;
const STAGES = { siftUpTo: 0.5, rankUpTo: 0.8 };

/** The best move that the budget finds, and any forced win. One that is known to take `moves` is found whatever it costs. */
export function lookAt(
  board: Board,
  side: Side,
  moves: number | null = null,
): { best: Move; outlook: Outlook } {
  const [lane] = moves ? winningLanes(board, side, moves) : [];
  if (lane && moves) return { best: { lane, tile: STRAIGHT_TILE[side] }, outlook: { winner: side, moves } };
  const { best, forced } = analyzeByPlan(board, side, { positions: POSITIONS }, STAGES);
  return { best, outlook: forced && { winner: forced.winner, moves: Math.ceil(forced.plies / 2) } };
}

/** Whether a move keeps to the goal, and the strongest answer to it. */
export function judge({ board, player, movesLeft }: Question): Verdict {
  const defender = opponentOf(player);
  const winner = winningPath(board, player)?.side;
  if (winner) return { isSound: winner === player, reply: null, outlook: { winner, moves: 0 } };
  const defence = movesLeft ? stubbornDefence(board, player, movesLeft) : null;
  if (defence && defence.moves < Infinity)
    return { isSound: true, reply: defence.reply, outlook: { winner: player, moves: defence.moves } };

  const { best, outlook } = lookAt(board, defender);
  if (movesLeft === null) return { isSound: outlook?.winner !== defender, reply: best, outlook };
  // The budget may end before it has seen as far as the puzzle goes.
  const isRefuted =
    !defence || outlook !== null || holds(push(board, defender, best).board, player, movesLeft);
  return { isSound: false, reply: isRefuted ? best : defence.reply, outlook };
}

function holds(board: Board, player: Side, moves: number): boolean {
  return winningLanes(board, player, moves).length === 0;
}
