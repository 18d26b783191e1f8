import { counted } from 'duelhall/kit';

export type Side = 'red' | 'blue';
type Cell = '-' | '|' | '+' | 'X' | ' ';
type Sided = { side: Side };
type Lane = Sided & { lane: number };
type Move = Lane & { tile: Cell };
/** A move, already told in a whole sentence. */
type Told = { move: string };
type Ending = { winner: Side | null; reason: string; lane?: number | null; maxPlies: number };

export const SIDES: Record<Side, string> = { red: 'Red', blue: 'Blue' };
export const LANES: Record<Side, string> = { red: 'column', blue: 'row' };
const CELLS: Record<Cell, string> = { '-': 'across', '|': 'upright', '+': 'cross', X: 'lock', ' ': 'empty' };

/** What a Labyrinth room's page says. */
export const labyrinthWords = {
  sides: SIDES,
  classic: 'Classic\n(random)',
  premoves: "Premoves: choose during the opponent's turn",
  board: {
    cells: CELLS,
    lanes: 'Your lanes',
    lane: ({ side, lane, isBlocked, cells }: Lane & { isBlocked: boolean; cells: Cell[] }) =>
      `Push into ${LANES[side]} ${lane}.${isBlocked ? ' Blocked: this forfeits your turn.' : ''} From your end: ${cells.map((cell) => CELLS[cell]).join(', ')}.`,
    caption: ({ size }: { size: number }) =>
      `The board. Red pushes up from row ${size}, and Blue pushes right from column 1.`,
    column: ({ lane }: { lane: number }) => `Column ${lane}`,
    row: ({ lane }: { lane: number }) => `Row ${lane}`,
    cell: ({ owner, cell }: { owner: Side | null; cell: Cell }) =>
      owner ? `${owner} ${CELLS[cell]}` : CELLS[cell],
    forfeited: ({ side, lane }: Lane) =>
      `A lock blocks ${LANES[side]} ${lane}, so ${SIDES[side]} forfeits the turn.`,
    pushed: ({ side, lane, tile }: Move) =>
      `${SIDES[side]} pushed ${tile === '+' ? 'a' : 'an'} ${CELLS[tile]} tile into ${LANES[side]} ${lane}.`,
  },
  moves: {
    losing: ({ move }: Told) => `${move} This lost the game.`,
    missedWin: ({ move }: Told) => `${move} This missed a win.`,
    mistake: ({ move }: Told) => `${move} A mistake.`,
    title: 'Moves',
    review: 'Review this game',
    after: ({ plies }: { plies: number }) => `After ${counted(plies, 'turn')}`,
  },
  rules: 'Rules',
  status: {
    awaitsTwo: 'Waiting for two players',
    awaitsOne: 'Waiting for a second player',
    replay: ({ plies, total }: { plies: number; total: number }) =>
      `Replay: ${plies} of ${counted(total, 'turn')}`,
    premove: ({ side, lane }: Lane) =>
      `Premove: ${LANES[side]} ${lane}. It goes in as soon as your turn comes.`,
    winningMove: ({ side, lane, tile }: Move) =>
      `${SIDES[side]}'s ${CELLS[tile]} tile in ${LANES[side]}\u00a0${lane} would have led to a win.`,
    betterMove: ({ side, lane, tile }: Move) =>
      `Better was the ${CELLS[tile]} tile in ${LANES[side]}\u00a0${lane}.`,
    goal: { red: 'To win, make a line from bottom to top.', blue: 'To win, make a line from left to right.' },
    blocked: ({ side }: Sided) => `A lock blocks this ${LANES[side]}. Pushing here forfeits your turn.`,
    ending: ({ winner, reason, lane, maxPlies }: Ending): string => {
      if (winner) return `${SIDES[winner]} wins with a path in ${LANES[winner]} ${lane}.`;
      return reason === 'repetition'
        ? 'Drawn: the same position stood three times.'
        : `Drawn after ${maxPlies} turns.`;
    },
  },
  tray: {
    tile: 'Tile',
    callOff: 'Call it off',
    pick: ({ side }: Sided) => `Pick a ${LANES[side]}`,
    push: ({ side, lane }: Lane) => `Push ${LANES[side]} ${lane}`,
  },
};
