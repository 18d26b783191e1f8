import { paint } from 'duelhall/terminal';
import { type Board, cellAt, EMPTY, laneCells, lanesOf, ownerAt, SIDE_NAMES, type Side } from '../board.js';
import type { Path } from '../rules.js';

/** The brackets tell the sides apart where there is no colour, or for those who can't see it. */
export function drawTile(side: Side, tile: string): string {
  return paint(side, side === 'red' ? `(${tile})` : `[${tile}]`);
}

export function sideName(side: Side): string {
  return paint(side, SIDE_NAMES[side]);
}

/** The board's lines, with each side's lane numbers where it pushes in. A star marks the end of `path`. */
export function drawBoard(board: Board, path: Path | null = null): string[] {
  const lanes = lanesOf(board);
  const isPath = (side: Side, lane: number): boolean => path?.side === side && path.lane === lane;
  const underColumns = (mark: (lane: number) => string): string =>
    `       ${lanes.map(mark).join('   ')}`.trimEnd();
  const edge = `    +${'-'.repeat(4 * board.size + 1)}+`;
  const rows = lanes.map((lane) => {
    const cells = laneCells(board.size, 'blue', lane).map((index) => drawCell(board, index));
    return `${paint('blue', `${lane} >`)} | ${cells.join(' ')} |${isPath('blue', lane) ? ' *' : ''}`;
  });
  return [
    ...(path?.side === 'red' ? [underColumns((lane) => (isPath('red', lane) ? '*' : ' '))] : []),
    edge,
    ...rows,
    edge,
    paint(
      'red',
      underColumns(() => '^'),
    ),
    paint('red', underColumns(String)),
  ];
}

function drawCell(board: Board, index: number): string {
  const cell = cellAt(board, index);
  const owner = ownerAt(board, index);
  if (owner) return drawTile(owner, cell);
  return cell === EMPTY ? ' . ' : ` ${cell} `;
}
