import { counted } from 'duelhall/kit';
import { SIDES, type Side } from './labyrinth.js';

type Rung = { level: string; board: string };

/** What the game says on the home page and on a person's own. */
export const labyrinthHomeWords = {
  playFriend: 'Play a friend',
  card: "Slide tiles to build a path across the board, and to break your opponent's. Play a friend or the computer.",
  rated: 'A rated Labyrinth. 3+2 is 3 minutes each, and 2 seconds a move.',
  puzzles: { title: 'Puzzles' },
  ladder: {
    title: 'The ladder',
    lead: 'Beat the computer on each board, with no takebacks.',
    done: 'You have beaten every level on every board.',
    playComputer: 'Play the computer',
    states: { beaten: 'Beaten', next: 'Next', open: 'Play' },
    button: ({ state, level, board }: Rung & { state: string }) => `${state}: ${level} on ${board}`,
  },
};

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
