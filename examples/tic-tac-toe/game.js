// A whole game: npx duelhall --game examples/tic-tac-toe/game.js
import { accept, defineGame, outcomeFor, refuse, z } from 'duelhall/game';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
const cell = z.int().min(0).max(8);

export default defineGame({
  name: 'tic_tac_toe',
  title: 'Tic-tac-toe',
  description: 'Take turns to mark a cell. Three in a row wins.',
  view: new URL('view.js', import.meta.url),
  styles: new URL('view.css', import.meta.url),
  seats: 2,
  seatNames: ['X', 'O'],
  rematch: true,
  commands: { mark: { cell } },
  events: { marked: { cell } },

  // Each cell holds the seat that marked it, or null.
  begin: () => ({ cells: Array(9).fill(null), turn: 0 }),
  turn: (state) => state.turn,
  legalMoves: ({ cells }) => cells.flatMap((mark, cell) => (mark === null ? { type: 'mark', cell } : [])),
  decide: ({ cells }, { cell }) =>
    cells[cell] === null
      ? accept({ type: 'marked', cell })
      : refuse('forbidden', 'cell_taken', 'That cell is taken.'),
  apply: ({ cells, turn }, { cell }) => ({ cells: cells.with(cell, turn), turn: 1 - turn }),

  outcome({ cells, seats }) {
    const hasLine = (seat) => LINES.some((line) => [...line].every((at) => cells[at] === seat));
    const winner = [0, 1].find(hasLine);
    if (winner !== undefined) return outcomeFor(seats, winner, 'line');
    return cells.includes(null) ? null : outcomeFor(seats, null, 'full');
  },
});
