import { DEFAULT_BOARD } from '../../dist/games/labyrinth/bundled-boards.js';
import { chooseMove } from '../../dist/games/labyrinth/computer/choose-move.js';
import { seededRandom } from '../../dist/shared/random.js';
import { playGame } from '../labyrinth/game.js';

const GAMES = 20;

/** Random games on the default board, each won by a path. */
function recordGames() {
  const random = seededRandom(1);
  const moves = [];
  for (let game = 0; game < GAMES; ) {
    const played = [];
    const player = (position) => {
      played.push({ game, ply: played.length, ...chooseMove(position, 'random', random) });
      return played.at(-1);
    };
    if (playGame(DEFAULT_BOARD.board, { red: player, blue: player }, () => false).winner === null) continue;
    moves.push(...played);
    game++;
  }
  return moves;
}

const MOVES = recordGames();

/** Every table of every server plays these, round and round: `{game, ply, lane, tile}`. */
export const moveNumber = (number) => MOVES[number % MOVES.length];

/** Counts the moves that one client is told of, and throws at one that is not the next. */
export function moveCounter(onCount) {
  let count = 0;
  return ({ lane, tile }) => {
    const expected = moveNumber(count);
    if (lane !== expected.lane || tile !== expected.tile) throw new Error(`Move ${count} was not delivered`);
    onCount(++count);
  };
}
