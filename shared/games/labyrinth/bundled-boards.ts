import { type Board, boardOf, EMPTY } from './board.js';

export interface BundledBoard {
  id: string;
  title: string;
  board: Board;
}

/** A dot stands for an empty cell. */
function drawn(id: string, title: string, picture: string): BundledBoard {
  return { id, title, board: boardOf(picture.replace(/\s/g, '').replaceAll('.', EMPTY)) };
}

export const DEFAULT_BOARD: BundledBoard = drawn(
  'courtyard',
  'Courtyard',
  `X . . . . . X
   . . . . . . .
   . . . . . . .
   . . . X . . .
   . . . . . . .
   . . . . . . .
   X . . . . . X`,
);

export const BUNDLED_BOARDS: readonly BundledBoard[] = [
  DEFAULT_BOARD,
  drawn(
    'keystone',
    'Keystone',
    `. . . . . . X
     . . . . . . .
     . . . . . . .
     . . . . . . .
     . . . . . . .
     . . . . . . .
     . . . . . . .`,
  ),
  drawn(
    'staircase',
    'Staircase',
    `. . . . . . X
     . . . . . . .
     . . . . X . .
     . . . . . . .
     . . X . . . .
     . . . . . . .
     X . . . . . .`,
  ),
];
