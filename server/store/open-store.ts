import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../base/errors.js';
import { DATABASE_FILE, DEFAULT_DATA_FOLDER } from '../base/settings.js';
import { openSqliteStore } from './sqlite/sqlite-store.js';
import type { Store, StoreUse } from './store.js';

export interface StoreOptions {
  /** The folder for the rooms' SQLite database. */
  data?: string;
  /** A PostgreSQL database to use instead, which any number of servers can share. */
  databaseUrl?: string;
}

/** A platform sets DATABASE_URL, and erases its disk at each deploy. The database may be another program's, though. */
function defaultFolder(): string {
  if (!process.env.DATABASE_URL || existsSync(join(DEFAULT_DATA_FOLDER, DATABASE_FILE)))
    return DEFAULT_DATA_FOLDER;
  throw new UserError(
    'DATABASE_URL is set, but no store is chosen. To keep the rooms in that database, give its URL as --database-url or DUELHALL_DATABASE_URL. To keep them in SQLite, name a folder that outlasts a deploy as --data or DUELHALL_DATA. In a program, the options are databaseUrl and data.',
  );
}

export async function openStore({ data, databaseUrl }: StoreOptions, use?: StoreUse): Promise<Store> {
  if (!databaseUrl) return openSqliteStore(data ?? defaultFolder(), use);
  // The URL may hold a password, so no message repeats it.
  if (!/^postgres(ql)?:\/\//i.test(databaseUrl))
    throw new UserError('The database URL must look like postgres://user:password@host/database.');
  const { openPostgresStore } = await import('./postgres/postgres-store.js');
  return openPostgresStore(databaseUrl, use);
}
