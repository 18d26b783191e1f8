import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const DEFAULT_PORT = 3000;
export const DEFAULT_DATA_FOLDER = 'duelhall-data';
export const DATABASE_FILE = 'duelhall.sqlite';
export const LOCK_FILE = 'server.lock';
export const BACKUP_FORMAT = 'duelhall-backup';

const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('duelhall/package.json'));

/** A file that the build made, found the same way from the sources under test and from an installed package. */
export function builtPath(path: string): string {
  return join(PACKAGE_FOLDER, 'dist', path);
}
