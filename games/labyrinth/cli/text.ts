import { paint } from 'duelhall/terminal';
import {
  type Board,
  cellAt,
  EMPTY,
  laneCells,
  lanesOf,
  opponentOf,
  ownerAt,
  SIDE_NAMES,
  type Side,
} from '../board.js';
import { type Move, type Path, STRAIGHT_TILE } from '../rules.js';

/** What each side's lanes are on the board. */
export const LANE_NOUNS: Record<Side, string> = { red: 'column', blue: 'row' };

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

const ENTRIES: Record<Side, string> = { red: 'up from the bottom', blue: 'in from the left' };

export const GOODBYE = 'Goodbye.';

export function instructionLines(player: Side): string[] {
  const goal = (side: Side): string[] => [
    `${side === player ? 'You are' : 'Your opponent is'} ${sideName(side)}, whose tiles look like ${drawTile(side, '+')}.`,
    `  ${sideName(side)} pushes tiles ${ENTRIES[side]}, and wins with a full ${LANE_NOUNS[side]} of ${STRAIGHT_TILE[side]} and +.`,
  ];
  return [
    ...goal(player),
    ...goal(opponentOf(player)),
    "Anybody's tiles count in a path. A new tile shoves those ahead of it along,",
    'and off the far edge. A lock (X) never moves: pushing one forfeits the turn.',
    'To leave at any time, press Ctrl-C.',
  ];
}

/** What a push did, as told to `player`, who is null for somebody watching. */
export function describePush(
  side: Side,
  { lane, tile }: Move,
  forfeited: boolean,
  player: Side | null,
): string {
  const place = `${LANE_NOUNS[side]} ${lane}`;
  if (!forfeited) return `${sideName(side)} pushes ${drawTile(side, tile)} into ${place}.`;
  return side === player
    ? `Sorry, a lock blocks ${place}, so you forfeit this turn.`
    : `${sideName(side)} tries ${drawTile(side, tile)} in ${place}, but a lock blocks it, so ${sideName(side)} forfeits the turn.`;
}

export function describePath({ side, lane }: Path): string {
  return `${sideName(side)} has a path in ${LANE_NOUNS[side]} ${lane}.`;
}

/** Congratulations or consolation for `player`. */
export function describeResult(winner: Side, player: Side): string {
  return winner === player ? 'Congratulations, you win!' : `${sideName(winner)} wins. Better luck next time!`;
}
