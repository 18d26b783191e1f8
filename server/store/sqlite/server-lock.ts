import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { UserError } from '../../base/errors.js';
import { LOCK_FILE } from '../../base/settings.js';
import { SQLITE_BUSY } from './schema.js';

export interface ServerLock {
  close(): void;
}

/** Keeps other servers out of a folder. It is SQLite's lock on an empty file, which the system releases even after a kill. */
export function lockFolder(folder: string): ServerLock {
  const database = new DatabaseSync(join(folder, LOCK_FILE));
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return database;
  } catch (error) {
    database.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
    throw new UserError(
      `Another duelhall is using ${folder}. Stop it, or give this one its own folder with --data.`,
    );
  }
}
