import { createReadStream, existsSync, statSync } from 'node:fs';
import { UserError } from '../server/errors.js';
import { BUNDLED_ROSTERS } from '../shared/games/duel/bundled-rosters.js';
import type { Roster } from '../shared/games/duel/dueler.js';
import { MAX_ROSTER_BYTES, readRoster } from '../shared/games/duel/roster-file.js';
import type { Board } from '../shared/games/labyrinth/board.js';
import { MAX_BOARD_BYTES, readBoard } from '../shared/games/labyrinth/board-file.js';
import { BUNDLED_BOARDS } from '../shared/games/labyrinth/bundled-boards.js';
import { printable } from '../shared/text/printable.js';
import { describeProblems, type Reading } from '../shared/text/reading.js';
import type { FileKind } from '../shared/text/text-file.js';
import { fileWords } from '../shared/words/en/files.js';
import { listed } from '../shared/words/format.js';

interface Format<Value> {
  noun: FileKind;
  maxBytes: number;
  read: (bytes: Uint8Array) => Reading<Value>;
  /** Said when there is no such file. */
  hint?: string;
}

export const STANDARD_INPUT = '-';
export const BUNDLED_BOARD_IDS: string = listed(
  BUNDLED_BOARDS.map(({ id }) => id),
  'or',
);

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  ERR_INVALID_ARG_VALUE: 'There is no such file.',
  EISDIR: 'This is a folder. Name a file inside it.',
  EACCES: "You don't have permission to read it.",
  EPERM: "You don't have permission to read it.",
  EBUSY: 'Another program has it locked. Close it there first.',
  ENAMETOOLONG: 'The name is too long for a file.',
};

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/**
 * `name` may be a bundled roster's id, unless a file has that name. Prints the reader's notes on standard error, and
 * throws a `UserError` for a file that can't be used.
 */
export async function loadRoster(name: string): Promise<Roster> {
  const bundled = BUNDLED_ROSTERS.find(({ id }) => id === name.toLowerCase());
  const reading = bundled && !isFile(name) ? readRoster(bundled.text) : undefined;
  if (reading?.ok) return reading.value;
  return loadFile(name, { noun: 'roster', maxBytes: MAX_ROSTER_BYTES, read: readRoster });
}

/** As `loadRoster`. */
export async function loadBoard(name: string): Promise<Board> {
  const bundled = BUNDLED_BOARDS.find(({ id }) => id === name.toLowerCase());
  if (bundled && !isFile(name)) return bundled.board;
  const hint = `For a built-in board, name ${BUNDLED_BOARD_IDS}.`;
  return loadFile(name, { noun: 'board', maxBytes: MAX_BOARD_BYTES, read: readBoard, hint });
}

async function loadFile<Value>(path: string, format: Format<Value>): Promise<Value> {
  const name = path === STANDARD_INPUT ? 'standard input' : printable(path) || '""';
  const refuse = (reason: string): UserError =>
    new UserError(`Can't use ${name} as a ${format.noun}.\n${reason}`);

  const bytes = await readUpTo(path, format.maxBytes).catch(
    ({ code = '', message }: NodeJS.ErrnoException) => {
      const reason = REASONS[code] ?? printable(message);
      throw refuse(code === 'ENOENT' && format.hint ? `${reason}\n${format.hint}` : reason);
    },
  );
  if (!bytes)
    throw refuse(fileWords.reasons.file_too_large({ kind: format.noun, maxBytes: format.maxBytes }));
  const reading = format.read(bytes);
  if (!reading.ok) throw refuse(describeProblems(reading.problems));
  if (reading.notes.length > 0)
    process.stderr.write(`Note on ${name}:\n${describeProblems(reading.notes)}\n`);
  return reading.value;
}

/** Null as soon as there is too much. It counts what arrives, because a pipe or a device has no size. */
async function readUpTo(path: string, maxBytes: number): Promise<Uint8Array | null> {
  // When standard input is a socket, as in a child process, /dev/stdin can't be opened.
  const source = path === STANDARD_INPUT || path === '/dev/stdin' ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > maxBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
