import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { afterMove, newTable } from './game.js';

export const labyrinth = {
  name: 'labyrinth',
  setup: newTable,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { push: ({ G, playerID }, move) => afterMove(G, Number(playerID), move) ?? INVALID_MOVE },
  // Otherwise each state carries earlier ones.
  disableUndo: true,
};
