import { listed } from 'duelhall/kit';
import { isFile, loadFile } from 'duelhall/terminal';
import type { Board } from '../board.js';
import { MAX_BOARD_BYTES, readBoard } from '../board-file.js';
import { BUNDLED_BOARDS } from '../bundled-boards.js';

export const BUNDLED_BOARD_IDS: string = listed(
  BUNDLED_BOARDS.map(({ id }) => id),
  'or',
);

/** `name` may be a bundled board's id, unless a file has that name. */
export async function loadBoard(name: string): Promise<Board> {
  const bundled = BUNDLED_BOARDS.find(({ id }) => id === name.toLowerCase());
  if (bundled && !isFile(name)) return bundled.board;
  const hint = `For a built-in board, name ${BUNDLED_BOARD_IDS}.`;
  return loadFile(name, { noun: 'board', maxBytes: MAX_BOARD_BYTES, read: readBoard, hint });
}
