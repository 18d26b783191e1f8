// Empty stores. `flags` name one to a server, and `options` to `openStore`.
import pg from 'pg';
import { startPostgres } from '../../scripts/local-postgres.js';
import { temporaryFolder } from '../support/stores.js';

export function newSqliteStore() {
  const { path, remove } = temporaryFolder();
  return { flags: ['--data', path], options: { data: path }, remove };
}

export async function newPostgresStore() {
  const postgres = await startPostgres();
  const databaseUrl = postgres.url();
  return {
    flags: ['--database-url', databaseUrl],
    options: { databaseUrl },
    remove: postgres.remove,
    pid: postgres.pid(),
    /** Does now what PostgreSQL would do after many writes, in the middle of some measurement. */
    async settle() {
      const client = new pg.Client(databaseUrl);
      await client.connect();
      for (const statement of ['VACUUM ANALYZE', 'CHECKPOINT']) await client.query(statement);
      await client.end();
    },
  };
}
