import { join } from 'node:path';
import Database from 'libsql';
import { LOCK_FILE } from '../../settings.js';
import { UserError } from '../../user-error.js';

/**
 * Keeps a second server out of a data folder, and gives the function that lets go.
 * SQLite's file lock does it, because the system releases that even when the process is killed.
 */
export function lockFolder(folder: string): () => void {
  const lock = new Database(join(folder, LOCK_FILE));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new UserError(
      `Another duelhall is using ${folder}. Stop it, or give this one its own folder with --data.`,
    );
  }
  return () => lock.close();
}
