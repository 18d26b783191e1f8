import {
  cause,
  inLineOrder,
  openTextFile,
  type Problem,
  problemsFrom,
  type Reading,
  range,
  refusal,
} from 'duelhall/kit';
import { type Board, boardOf, opponentOf, SIDES } from './board.js';
import { readCells } from './board-file/cells.js';
import { BOARD_SIZE, findRows, restoreTrimmedTabs } from './board-file/rows.js';
import { openLanes, pathOf } from './rules.js';

export { BOARD_SIZE };
export const MAX_BOARD_BYTES = 64 * 2 ** 10;

const ROSTER_LINE = /[ ,;\t"][GRHS][a-z]{0,9}(?:[ ,;\t"]{1,9}[\d.]{1,12}){3}|house[ ,;\t"]{1,9}energy/i;

export function readBoard(file: string | Uint8Array): Reading<Board> {
  const draft = readBoardDraft(file);
  return draft.ok ? checkPlayable(draft.value, draft.notes) : draft;
}

/** Any board that is well written, whether or not a game can begin on it. */
export function readBoardDraft(file: string | Uint8Array): Reading<Board> {
  const opened = openTextFile(file, 'board', MAX_BOARD_BYTES);
  if (!opened.ok) return opened;
  const { text } = opened.value;
  const found = findRows(opened.value);
  const { rows, notes } = found;
  const restored = restoreTrimmedTabs(found, text);
  const refuse = (problems: Problem[]): Reading<Board> => {
    if (ROSTER_LINE.test(text) && !rows.some(({ values }) => values.length >= BOARD_SIZE))
      return refusal(cause('board_is_roster'));
    // A line that was skipped may be the row that is missing.
    return {
      ok: false,
      problems: inLineOrder(rows.length < BOARD_SIZE ? [...problems, ...notes] : problems),
    };
  };

  if (rows.length === 0) return refuse(problemsFrom([cause('board_empty')]));
  if (!restored.ok) return refuse(restored.problems);
  const cells = readCells(restored.value);
  if (!cells.ok) return refuse(cells.problems);
  const [first] = restored.value;
  if (found.top?.isTitle && first?.values.join('') === '')
    notes.push(...problemsFrom([cause('gap_taken_as_row')], first.line));
  return {
    ok: true,
    value: boardOf(cells.value),
    notes: inLineOrder([...notes, ...restored.notes, ...cells.notes]),
  };
}

function checkPlayable(board: Board, notes: Problem[]): Reading<Board> {
  const path = pathOf(board, 'red') ?? pathOf(board, 'blue');
  if (path) return refusal(cause('path_exists', { side: path.side, lane: path.lane }));
  const [shutOut, alsoShutOut] = SIDES.filter((side) => openLanes(board, side).length === 0);
  if (alsoShutOut) return refusal(cause('nobody_can_win'));
  if (!shutOut) return { ok: true, value: board, notes };
  const note = problemsFrom([cause('one_side_can_win', { side: opponentOf(shutOut) })]);
  return { ok: true, value: board, notes: [...notes, ...note] };
}

export function writeBoard({ size, cells }: Board): string {
  return range(size)
    .map((row) => `${[...cells.slice(row * size, (row + 1) * size)].join(',')}\n`)
    .join('');
}
