import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { StringDecoder } from 'node:string_decoder';
import type { z } from 'zod';
import { check } from '../../shared/protocol/refusals.js';
import type { Game } from '../../shared/room/define-game.js';
import { printable } from '../../shared/text/printable.js';
import { counted } from '../../shared/words/format.js';
import { messageOf, UserError } from '../base/errors.js';
import { gameNameIn, stateAfter } from '../log/room-log.js';
import {
  BACKUP_VERSION,
  headerSchema,
  type PersonLine,
  personLineSchema,
  type RoomLine,
  roomLineSchema,
  trailerSchema,
} from './format.js';

/** Well over the largest room, and under the longest string that Node can hold. */
const MAX_LINE_LENGTH = 400_000_000;
/** Far deeper than any room, and far from the depth at which checking or copying a value overflows the stack. */
const MAX_DEPTH = 100;

/** The text in pieces, each of which ends a line or doesn't. Not readline, which also breaks at U+2028. */
async function* piecesOf(path: string): AsyncGenerator<{ text: string; endsLine: boolean }> {
  let decoder: StringDecoder | undefined;
  let last = '';
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    // Windows PowerShell's `>` writes UTF-16.
    decoder ??= new StringDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf16le' : 'utf8');
    const decoded = decoder.write(chunk);
    const pieces = decoded.slice(Number(last.endsWith('\r') && decoded.startsWith('\n'))).split(/\r\n?|\n/);
    last = decoded;
    for (const [index, text] of pieces.entries()) yield { text, endsLine: index < pieces.length - 1 };
  }
  yield { text: '', endsLine: true };
}

async function* linesOf(path: string): AsyncGenerator<string> {
  let line = '';
  for await (const { text, endsLine } of piecesOf(path)) {
    line += text;
    if (!endsLine) continue;
    yield line;
    line = '';
  }
}

/** The number of the first line that is too long, found without holding it. */
async function overlongLineIn(path: string): Promise<number | null> {
  if ((await stat(path)).size <= MAX_LINE_LENGTH) return null;
  let [number, length] = [1, 0];
  for await (const { text, endsLine } of piecesOf(path)) {
    length += text.length;
    if (length > MAX_LINE_LENGTH) return number;
    if (endsLine) [number, length] = [number + 1, 0];
  }
  return null;
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}

function parsed(text: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`the line is cut short or damaged (${messageOf(error)})`);
  }
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = check(schema, value);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** The people and rooms of a backup. Throws a UserError that names the line at the first fault, or if the file stops short. */
export async function* readBackup(
  path: string,
  name: string,
  games: ReadonlyMap<string, Game>,
): AsyncGenerator<RoomLine | PersonLine> {
  let number = 0;
  let [rooms, people] = [0, 0];
  let stage: 'header' | 'rooms' | 'ended' = 'header';
  const fault = (cause: string): UserError =>
    new UserError(printable(`Can't import ${name}${number > 0 ? `, at line ${number}` : ''}: ${cause}.`));

  function itemIn(text: string): RoomLine | PersonLine | null {
    if (stage === 'ended') throw new Error('there is more after the last line of the backup');
    if (stage === 'header' && !/^\{.*"duelhall-backup"/.test(text))
      throw new Error('it was not made by duelhall export');
    const value = parsed(text);
    if (isDeeperThan(MAX_DEPTH, value)) throw new Error(`the line is nested more than ${MAX_DEPTH} deep`);
    if (stage === 'header') {
      const { version } = checked(headerSchema, value);
      if (version > BACKUP_VERSION)
        throw new Error(`it has format ${version}, from a newer duelhall. Upgrade this one`);
      stage = 'rooms';
    } else if (trailerSchema.safeParse(value).success) {
      if (value.rooms !== rooms) throw new Error(`it should hold ${value.rooms} rooms, but has ${rooms}`);
      if ((value.people ?? 0) !== people)
        throw new Error(`it should hold ${value.people ?? 0} people, but has ${people}`);
      stage = 'ended';
    } else if (value?.person !== undefined) {
      people += 1;
      return checked(personLineSchema, value);
    } else {
      checked(roomLineSchema, value);
      const gameName = gameNameIn(value.entries);
      if (typeof gameName !== 'string') throw new Error(`room ${value.code} names no game`);
      // A room of another game is taken on trust, and checked by the server that has that game.
      const game = games.get(gameName);
      if (game) {
        for (const { event } of value.entries) checked(game.eventSchema, event);
        stateAfter(game, null, value.entries);
      }
      rooms += 1;
      return value;
    }
    return null;
  }

  try {
    number = (await overlongLineIn(path)) ?? 0;
    if (number > 0) throw new Error(`the line is longer than ${counted(MAX_LINE_LENGTH, 'character')}`);
    for await (const line of linesOf(path)) {
      number += 1;
      const item = line.trim() === '' ? null : itemIn(line.trim());
      if (item) yield item;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw fault(
      code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : messageOf(error),
    );
  }
  if ((stage as string) !== 'ended') throw fault('it ends too soon, so it is not a whole backup');
}
