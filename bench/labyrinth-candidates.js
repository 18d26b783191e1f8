import { boardOf, EMPTY, LOCK, SIDES } from '../dist/shared/games/labyrinth/board.js';
import { BOARD_SIZE } from '../dist/shared/games/labyrinth/board-file.js';
import { openLanes, pathOf } from '../dist/shared/games/labyrinth/rules.js';
import { pick } from '../dist/shared/random.js';

const LAST = BOARD_SIZE - 1;
const MIN_OPEN_LANES = 2;
const ATTEMPTS_BEFORE_GIVING_UP = 10_000;

/** Turns Red's lanes into Blue's, so a board that it leaves alone favours only whoever moves first. */
const swapSides = ([row, column]) => [LAST - column, LAST - row];
const halfTurn = ([row, column]) => [LAST - row, LAST - column];
const quarterTurn = ([row, column]) => [column, LAST - row];
const mirror = ([row, column]) => [row, LAST - column];
const SYMMETRIES = [[swapSides], [swapSides, halfTurn], [quarterTurn], [swapSides, mirror]];

/** Puts a mark on a cell and on all its images. */
function place(cells, symmetry, [row, column], mark) {
  if (cells[row * BOARD_SIZE + column] !== EMPTY) return;
  cells[row * BOARD_SIZE + column] = mark;
  for (const image of symmetry) place(cells, symmetry, image([row, column]), mark);
}

function randomBoard(random, withTiles) {
  const cells = Array(BOARD_SIZE ** 2).fill(EMPTY);
  const symmetry = pick(SYMMETRIES, random);
  const anyCell = () => [Math.floor(random() * BOARD_SIZE), Math.floor(random() * BOARD_SIZE)];
  for (let left = pick([1, 2, 3, 4], random); left > 0; left--) place(cells, symmetry, anyCell(), LOCK);
  // Only `+` looks the same from both sides.
  if (withTiles)
    for (let left = pick([1, 2, 3], random); left > 0; left--) place(cells, symmetry, anyCell(), '+');
  return boardOf(cells.join(''));
}

/** Symmetric boards, each once, on which both sides have lanes to win with. Ends when it finds no more. */
export function* candidateBoards(random, withTiles) {
  const given = new Set();
  for (let attempts = 0; attempts < ATTEMPTS_BEFORE_GIVING_UP; attempts++) {
    const board = randomBoard(random, withTiles);
    const isPlayable = SIDES.every(
      (side) => openLanes(board, side).length >= MIN_OPEN_LANES && !pathOf(board, side),
    );
    if (!isPlayable || given.has(board.cells)) continue;
    given.add(board.cells);
    attempts = 0;
    yield { id: pictureOf(board), board };
  }
}

/** The rows from the top, with slashes between and a dot for an empty cell. */
function pictureOf({ cells }) {
  return cells
    .replaceAll(EMPTY, '.')
    .match(new RegExp(`.{${BOARD_SIZE}}`, 'g'))
    .join('/');
}
