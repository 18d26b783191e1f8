import { boardOf, EMPTY, LOCK, SIDES } from '../../dist/games/labyrinth/board.js';
import { BOARD_SIZE } from '../../dist/games/labyrinth/board-file.js';
import { openLanes, pathOf } from '../../dist/games/labyrinth/rules.js';
import { pick } from '../../dist/shared/random.js';

const LAST = BOARD_SIZE - 1;
const MIN_OPEN_LANES = 2;
const ATTEMPTS_BEFORE_GIVING_UP = 10_000;
const TURNED = { '-': '|', '|': '-' };

const turned = (mark) => TURNED[mark] ?? mark;
/** Turns Red's lanes into Blue's, so a board that it leaves alone favours only whoever moves first. */
const swapSides = ([row, column, mark]) => [LAST - column, LAST - row, turned(mark)];
const halfTurn = ([row, column, mark]) => [LAST - row, LAST - column, mark];
const quarterTurn = ([row, column, mark]) => [column, LAST - row, turned(mark)];
const mirror = ([row, column, mark]) => [row, LAST - column, mark];
/** The last tells the sides apart, and so can make up for Red's first move. */
const SYMMETRIES = [[swapSides, halfTurn], [quarterTurn], [swapSides, mirror], [mirror, halfTurn]];

/** Puts a mark on a cell and on all its images. A cell that needs both lines gets `+`. */
function place(cells, symmetry, [row, column, mark]) {
  const index = row * BOARD_SIZE + column;
  if (cells[index] === TURNED[mark]) cells[index] = '+';
  else if (cells[index] === EMPTY) cells[index] = mark;
  else return;
  for (const image of symmetry) place(cells, symmetry, image([row, column, mark]));
}

function randomBoard(random, withTiles) {
  const cells = Array(BOARD_SIZE ** 2).fill(EMPTY);
  const symmetry = pick(SYMMETRIES, random);
  const anyLine = () => Math.floor(random() * BOARD_SIZE);
  // Neither side can stop the other in the furthest lane, unless it holds a lock.
  place(cells, symmetry, [anyLine(), LAST, LOCK]);
  if (!cells.slice(0, BOARD_SIZE).includes(LOCK)) place(cells, symmetry, [0, anyLine(), LOCK]);
  for (let left = pick([0, 0, 1, 2], random); left > 0; left--)
    place(cells, symmetry, [anyLine(), anyLine(), LOCK]);
  for (let left = withTiles ? pick([1, 2, 3, 4], random) : 0; left > 0; left--)
    place(cells, symmetry, [anyLine(), anyLine(), pick(['+', '+', '-', '|'], random)]);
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
