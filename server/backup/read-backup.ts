import { createReadStream } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { z } from 'zod';
import type { GameName } from '../../shared/games/folds.js';
import { check } from '../../shared/protocol/check.js';
import { EVENT_SCHEMAS } from '../../shared/protocol/event-schemas.js';
import { printable } from '../../shared/text/printable.js';
import { messageOf } from '../errors.js';
import { stateAfter } from '../rooms/room-log.js';
import { UserError } from '../user-error.js';
import { BACKUP_VERSION, headerSchema, type RoomLine, roomLineSchema, trailerSchema } from './format.js';

/** Well over the largest room, and under the longest string that Node can hold. */
const MAX_LINE_LENGTH = 400_000_000;

/** Not readline, which also breaks at the line separator U+2028. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let decoder: StringDecoder | undefined;
  let partial = '';
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    // Windows PowerShell's `>` writes UTF-16.
    decoder ??= new StringDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf16le' : 'utf8');
    const [first = '', ...others] = decoder.write(chunk).split(/[\r\n]\n?/);
    const lines = [partial + first, ...others];
    partial = lines.pop() ?? '';
    if (partial.length > MAX_LINE_LENGTH) throw new Error('a line is far too long');
    yield* lines;
  }
  yield partial;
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

/** The rooms of a backup. Throws a UserError that names the line at the first fault, or if the file stops short. */
export async function* readBackup(path: string, name: string): AsyncGenerator<RoomLine> {
  let number = 0;
  let rooms = 0;
  let stage: 'header' | 'rooms' | 'ended' = 'header';
  const fault = (cause: string): UserError =>
    new UserError(printable(`Can't import ${name}${number > 0 ? `, at line ${number}` : ''}: ${cause}.`));

  function roomIn(text: string): RoomLine | null {
    if (stage === 'ended') throw new Error('there is more after the last line of the backup');
    if (stage === 'header' && !/^\{.*"duelhall-backup"/.test(text))
      throw new Error('it was not made by duelhall export');
    const value = parsed(text);
    if (stage === 'header') {
      const { version } = checked(headerSchema, value);
      if (version > BACKUP_VERSION)
        throw new Error(`it has format ${version}, from a newer duelhall. Upgrade this one`);
      stage = 'rooms';
    } else if (trailerSchema.safeParse(value).success) {
      if (value.rooms !== rooms) throw new Error(`it should hold ${value.rooms} rooms, but has ${rooms}`);
      stage = 'ended';
    } else {
      checked(roomLineSchema, value);
      const [{ event: first }] = value.entries;
      if (!Object.hasOwn(EVENT_SCHEMAS, first.game))
        throw new Error(`room ${value.code} names no game that is known`);
      for (const { event } of value.entries) checked(EVENT_SCHEMAS[first.game as GameName], event);
      stateAfter(null, value.entries);
      rooms += 1;
      return value;
    }
    return null;
  }

  try {
    for await (const line of linesOf(path)) {
      number += 1;
      const room = line.trim() === '' ? null : roomIn(line.trim());
      if (room) yield room;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw fault(
      code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : messageOf(error),
    );
  }
  if ((stage as string) !== 'ended') throw fault('it ends too soon, so it is not a whole backup');
}
