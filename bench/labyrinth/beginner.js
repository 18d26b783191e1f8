import { laneCells, lanesOf, opponentOf } from '../../dist/games/labyrinth/board.js';
import { openLanes, push, STRAIGHT_TILE, winningPath } from '../../dist/games/labyrinth/rules.js';
import { pick } from '../../dist/shared/random.js';

const movesOf = (board, side) => lanesOf(board).map((lane) => ({ lane, tile: STRAIGHT_TILE[side] }));
const winnerAfter = (board, side, move) => winningPath(push(board, side, move).board, side)?.side;
const canWinAtOnce = (board, side) =>
  movesOf(board, side).some((move) => winnerAfter(board, side, move) === side);

/** A script that stands in for a beginner: it takes a win, stops a win, and else pushes its fullest open lane. */
export function beginnerMove({ board, side }, random) {
  const open = openLanes(board, side);
  const appeal = (move) => {
    const winner = winnerAfter(board, side, move);
    if (winner !== undefined) return winner === side ? Infinity : -3;
    if (canWinAtOnce(push(board, side, move).board, opponentOf(side))) return -2;
    if (!open.includes(move.lane)) return -1;
    return laneCells(board.size, side, move.lane).filter((index) => board.cells[index] === move.tile).length;
  };
  const moves = movesOf(board, side);
  const appeals = moves.map(appeal);
  const best = moves.filter((_, index) => appeals[index] === Math.max(...appeals));
  return pick(best, random);
}
