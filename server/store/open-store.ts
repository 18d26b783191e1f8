import { UserError } from '../errors.js';
import { DEFAULT_DATA_FOLDER } from '../settings.js';
import { openSqliteStore } from './sqlite/sqlite-store.js';
import type { Store, StoreUse } from './store.js';

export interface StoreOptions {
  /** The folder for the rooms' SQLite database. */
  data?: string;
  /** A PostgreSQL database to use instead, which any number of servers can share. */
  databaseUrl?: string;
}

export async function openStore(
  { data = DEFAULT_DATA_FOLDER, databaseUrl }: StoreOptions,
  use?: StoreUse,
): Promise<Store> {
  if (!databaseUrl) return openSqliteStore(data, use);
  // The URL may hold a password, so no message repeats it.
  if (!/^postgres(ql)?:\/\//i.test(databaseUrl))
    throw new UserError('The database URL must look like postgres://user:password@host/database.');
  const { openPostgresStore } = await import('./postgres/postgres-store.js');
  return openPostgresStore(databaseUrl, use);
}
