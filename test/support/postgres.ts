import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';
import { findPostgres, startPostgres } from '../../scripts/local-postgres.js';
import { describeNeeding } from './needs.js';

export async function sql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** Tests that share one real PostgreSQL. `postgres.newDatabase()` gives the URL of an empty database in it. */
export function describeWithPostgres(title: string, tests: (postgres) => void) {
  const postgres = {
    async newDatabase(options = '') {
      const name = `test_${randomUUID().slice(0, 8)}`;
      await sql(postgres.url(), `CREATE DATABASE ${name} ${options}`);
      return postgres.url(name);
    },
  };
  describeNeeding(findPostgres(), 'PostgreSQL was not found. Install it, or set POSTGRES_BIN.', title, () => {
    beforeAll(async () => void Object.assign(postgres, await startPostgres()));
    afterAll(() => postgres.remove?.());
    tests(postgres);
  });
}
