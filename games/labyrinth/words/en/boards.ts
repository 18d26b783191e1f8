import { counted } from 'duelhall/kit';
import { SIDES, type Side } from './labyrinth.js';

/** Drawing a Labyrinth board, and setting up a game on one. */
export const boardWords = {
  editor: {
    title: 'Board editor',
    board: 'The board',
    cell: ({ row, column, cell }: { row: number; column: number; cell: string }) =>
      `Row ${row}, column ${column}: ${cell}`,
    brush: 'Tap a cell to place, and again to clear',
    undo: 'Undo',
    fairness: 'Is it fair?',
    analysing: 'Looking for a forced win…',
    failed: 'This goes on once you are back online.',
    fair: ({ moves }: { moves: number }) =>
      `Neither side can force a win within ${counted(moves, 'move')} each.`,
    forced: ({ side, moves }: { side: Side; moves: number }) =>
      `${SIDES[side]} has a forced win in ${counted(moves, 'move')} of its own.`,
    play: 'Play on this board',
    startFrom: 'Start from',
    empty: 'Empty',
    file: 'Board file',
    importFile: 'Import CSV',
    exportFile: 'Export CSV',
  },
  setup: {
    title: 'Play the Labyrinth',
    board: 'Board',
    boards: {
      cloister: 'Cloister',
      pinwheel: 'Pinwheel',
      whirlpool: 'Whirlpool',
      compass: 'Compass',
      lantern: 'Lantern',
      vault: 'Vault',
    },
    drawn: 'Your own',
    fromFile: 'Your file',
    openFile: 'Open a board file',
    draw: 'Draw your own',
    side: 'Your side',
    red: 'Red, first',
    blue: 'Blue',
    lot: 'By lot',
  },
};
