import { createReadStream, existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, UserError } from '../server/base/errors.js';
import type { Game } from '../shared/room/define-game.js';
import { printable } from '../shared/text/printable.js';
import { describeProblems, type Reading } from '../shared/text/reading.js';
import type { FileKind } from '../shared/text/text-file.js';
import { fileWords } from '../shared/words/en/files.js';

interface Format<Value> {
  noun: FileKind;
  maxBytes: number;
  read: (bytes: Uint8Array) => Reading<Value>;
  /** Said when there is no such file. */
  hint?: string;
}

export const STANDARD_INPUT = '-';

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

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** Prints the reader's notes on standard error, and throws a `UserError` for a file that can't be used. */
export async function loadFile<Value>(path: string, format: Format<Value>): Promise<Value> {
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

export async function loadGame(file: string): Promise<Game> {
  if (!existsSync(file)) throw new UserError(`Can't load the game ${file}: there is no such file.`);
  const { href } = pathToFileURL(resolve(file));
  const module = await import(href).catch((error) => {
    // Node reads no TypeScript before 22.18, and only some of it since.
    if (/\.[cm]?tsx?$/.test(file) && /^ERR_(UNKNOWN_FILE_EXTENSION|UNSUPPORTED_.*TYPE)/.test(error?.code))
      throw new UserError(
        `Can't load the game ${file}: this Node can't run it as TypeScript. Compile it, as with "npx tsc --module nodenext ${file}", and give --game the JavaScript file.`,
      );
    const place = String(error?.stack)
      .split('\n')
      .find((line) => /^\s+at /.test(line) && line.includes(href));
    const advice = /outside a module|token 'export'/.test(messageOf(error))
      ? 'A game is an ES module: put "type": "module" in its package.json.'
      : `"node --check ${file}" shows the line.`;
    throw new UserError(
      [
        `Can't load the game ${file}: ${messageOf(error)}`,
        ...(place ? [place] : error instanceof SyntaxError ? [advice] : []),
      ].join('\n'),
    );
  });
  if (!module.default) throw new UserError(`Can't load the game ${file}: it has no default export.`);
  return module.default;
}
