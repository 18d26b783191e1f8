import { lanesOf, TILES } from '../../dist/games/labyrinth/board.js';
import { DEFAULT_BOARD } from '../../dist/games/labyrinth/bundled-boards.js';
import { push, sideToMove, winningPath } from '../../dist/games/labyrinth/rules.js';

/** `moves` counts over all the games at a table. The two seats take turns throughout. */
export const newTable = () => ({ board: DEFAULT_BOARD.board, ply: 0, moves: 0, lane: 0, tile: '' });

/** By duelhall's own rules. Null for an illegal move. A game that ends starts again. */
export function afterMove({ board, ply, moves }, seat, { ply: sentPly, lane, tile }) {
  if (seat !== moves % 2 || sentPly !== ply || !lanesOf(board).includes(lane) || !TILES.includes(tile))
    return null;
  const side = sideToMove(ply);
  const after = push(board, side, { lane, tile }).board;
  const game = winningPath(after, side) ? newTable() : { board: after, ply: ply + 1 };
  return { ...game, moves: moves + 1, lane, tile };
}
