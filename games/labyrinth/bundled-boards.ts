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

/** Of the bundled boards, this one has the shortest games. */
export const DEFAULT_BOARD: BundledBoard = drawn(
  'cloister',
  'Cloister',
  `. . X . X . .
   . . + . + . .
   X + . . . + X
   + . . . . . +
   X + . . . + X
   . . + . + . .
   . . X . X . .`,
);

/** Each is fair by `bench/fair-boards.js`. One tile more or less can undo that. */
export const BUNDLED_BOARDS: readonly BundledBoard[] = [
  DEFAULT_BOARD,
  drawn(
    'pinwheel',
    'Pinwheel',
    `. . X . . . .
     . . + - . . .
     . . . . . + X
     . | . . . | .
     X + . . . . .
     . . . - + . .
     . . . . X . .`,
  ),
  drawn(
    'whirlpool',
    'Whirlpool',
    `. . X . . . -
     . . . + - . .
     . | + . + . X
     . + . . . + .
     X . + . + | .
     . . - + . . .
     - . . . X . .`,
  ),
  drawn(
    'compass',
    'Compass',
    `. - . X . . .
     + . . . . . .
     . . . + . . .
     X . + . + . X
     . . . + . . .
     . . . . . . +
     . . . X . - .`,
  ),
  drawn(
    'lantern',
    'Lantern',
    `- + - X . . .
     + . . . . . .
     . . . + . . .
     X . + . + . X
     . . . + . . .
     . . . . . . +
     . . . X - + -`,
  ),
  drawn(
    'vault',
    'Vault',
    `X + . . X . X
     . . . . . . +
     X . . - . . .
     + . | . | . +
     . . . - . . X
     + . . . . . .
     X . X . . + X`,
  ),
];
