import { lineAfter, openingLine } from '../../dist/games/labyrinth/room/fold.js';
import { moveEvents } from '../../dist/games/labyrinth/room/referee.js';
import { sideToMove } from '../../dist/games/labyrinth/rules.js';

/**
 * Plays one game under a room's draw rules. `players.red` and `players.blue` each take a position and give a
 * move. The winner is null for a draw, and the whole result is null if time ran out first.
 */
export function playGame(start, players, isOutOfTime) {
  let line = openingLine(start);
  for (let ply = 0; !isOutOfTime(); ply++) {
    const side = sideToMove(ply);
    const move = players[side]({ board: line.board, side, history: { ply, seen: line.seen } });
    const [, ending] = moveEvents(line, move);
    if (ending) return { winner: ending.winner, plies: ply + 1 };
    line = lineAfter(line, move);
  }
  return null;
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
