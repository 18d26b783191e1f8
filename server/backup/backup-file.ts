import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { printable } from '../../shared/text/printable.js';
import { messageOf, StoreError, UserError } from '../base/errors.js';
import { BACKUP_FORMAT, DATABASE_FILE, LOCK_FILE } from '../base/settings.js';

/** A backup holds names and sealed plans. */
export const OWNER_ONLY = 0o600;
const HEADER_BYTES = 100;

function unwritable(file: string, cause: string): UserError {
  return new UserError(printable(`Can't write ${file}: ${cause}.`));
}

async function holdsSomethingElse(file: string): Promise<boolean> {
  if (!existsSync(file) || !statSync(file).isFile()) return false;
  const start = await text(createReadStream(file, { end: HEADER_BYTES }));
  return start !== '' && !start.includes(BACKUP_FORMAT);
}

/** Only an earlier backup may be replaced. Call it before opening the store: closing a file drops SQLite's locks on it. */
export async function checkReplaceable(file: string): Promise<void> {
  const name = basename(file).toLowerCase();
  // By name, because these may be empty or absent now, and in use a moment later.
  if ([LOCK_FILE, DATABASE_FILE].includes(name.replace(/-(wal|shm|journal)$/, '')))
    throw unwritable(file, 'a store uses that name. Name a file for the backup, such as rooms.jsonl');
  const isOther = await holdsSomethingElse(file).catch((error) => {
    throw unwritable(file, messageOf(error));
  });
  if (isOther) throw unwritable(file, 'it exists, and is not a backup. Choose another name');
}

/** An earlier backup of the same name is replaced only by a whole one. */
export async function writeWhole(file: string, lines: AsyncIterable<string>): Promise<void> {
  const isDevice = existsSync(file) && !statSync(file).isFile();
  const draft = isDevice ? file : `${file}.${process.pid}.part`;
  try {
    await pipeline(lines, createWriteStream(draft, { mode: OWNER_ONLY, flush: !isDevice }));
    if (!isDevice) await rename(draft, file);
  } catch (error) {
    if (!isDevice) await rm(draft, { force: true });
    throw error instanceof StoreError ? error : unwritable(file, messageOf(error));
  }
}
