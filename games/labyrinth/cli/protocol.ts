import type { Question } from 'duelhall/terminal';
import { type Board, EMPTY, type Tile } from '../board.js';
import type { Line } from '../room/fold.js';
import { type Move, sideToMove } from '../rules.js';

/** The eight lines that a program is sent on its turn. */
export function questionFor({ board, moves }: Line, ms: number): string {
  const cells = board.cells.replaceAll(EMPTY, '.');
  let text = `${sideToMove(moves.length)} ${moves.length} ${ms}\n`;
  for (let start = 0; start < cells.length; start += board.size)
    text += `${cells.slice(start, start + board.size)}\n`;
  return text;
}

/** Null unless the line is a lane of this board and a tile. A blocked lane is a move, which forfeits the turn. */
export function moveIn(answer: string, { size }: Board): Move | null {
  const found = /^(\d+)\s*([-|+])$/.exec(answer.trim());
  const lane = Number(found?.[1]);
  return found && lane >= 1 && lane <= size ? { lane, tile: found[2] as Tile } : null;
}

export function questionAt(line: Line): Question<Move> {
  return {
    text: (ms) => questionFor(line, ms),
    moveIn: (answer) => moveIn(answer, line.board),
    adviceOn: (answer) =>
      /^\s*\d+\s+\S\s*$/.test(answer)
        ? 'An answer is a lane from 1 to 7, and one of the tiles -, | and +.'
        : 'An answer is a lane from 1 to 7 and a tile, such as "4 |". Debugging belongs on standard error.',
    size: 'eight lines',
  };
}
