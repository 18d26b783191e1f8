import { MAX_PLIES, positionKey, REPETITIONS_TO_DRAW } from '../../dist/shared/games/labyrinth/draws.js';
import { push, sideToMove, winningPath } from '../../dist/shared/games/labyrinth/rules.js';

const emptyCells = (board) => board.cells.split(' ').length - 1;

/**
 * Plays one game under a room's draw rules. `players.red` and `players.blue` each take a position and give a
 * move. The winner is null for a draw, and the whole result is null if time ran out first.
 */
export function playGame(start, players, isOutOfTime) {
  let board = start;
  let seen = [positionKey(board, 'red')];
  for (let ply = 0; ply < MAX_PLIES; ply++) {
    if (isOutOfTime()) return null;
    const side = sideToMove(ply);
    const before = board;
    board = push(board, side, players[side]({ board, side, history: { ply, seen } })).board;
    const path = winningPath(board, side);
    if (path !== null) return { winner: path.side, plies: ply + 1 };
    const key = positionKey(board, sideToMove(ply + 1));
    // A cell never empties again, so nothing from before one was filled can recur.
    seen = emptyCells(board) < emptyCells(before) ? [key] : [...seen, key];
    if (seen.filter((earlier) => earlier === key).length >= REPETITIONS_TO_DRAW)
      return { winner: null, plies: ply + 1 };
  }
  return { winner: null, plies: MAX_PLIES };
}

/** Results from one player's side. */
export class Tally {
  won = 0;
  drawn = 0;
  lost = 0;
  plies = 0;

  add({ winner, plies }, side) {
    if (winner === null) this.drawn++;
    else if (winner === side) this.won++;
    else this.lost++;
    this.plies += plies;
  }

  get games() {
    return this.won + this.drawn + this.lost;
  }

  /** A draw is half a point. */
  get share() {
    return (this.won + this.drawn / 2) / this.games;
  }

  get meanPlies() {
    return this.plies / this.games;
  }
}
