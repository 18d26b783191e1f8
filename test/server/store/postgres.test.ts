import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { openPostgresStore, READ_ROOMS } from '../../../server/store/postgres/postgres-store.js';
import { MIGRATIONS, migrate } from '../../../server/store/postgres/schema.js';
import { describeWithPostgres, sql } from '../../support/postgres.js';
import { append, creation, testStore } from './store-suite.js';

async function open(url) {
  const store = await openPostgresStore(url);
  onTestFinished(() => store.close());
  return store;
}

describeWithPostgres('the PostgreSQL store', (postgres) => {
  testStore(() => {
    const url = postgres.newDatabase();
    return async () => open(await url);
  });

  test('is made once by servers that start together, and migrated once', async () => {
    const url = await postgres.newDatabase();
    const [store] = await Promise.all([1, 2, 3, 4].map(() => open(url)));
    await store.create(creation('A'));

    // Running this step twice would fail.
    const steps = [...MIGRATIONS, 'ALTER TABLE duelhall.rooms ADD COLUMN extra integer'];
    await Promise.all(
      [1, 2, 3, 4].map(async () => {
        const client = new pg.Client(url);
        await client.connect();
        await migrate(client, steps).finally(() => client.end());
      }),
    );
    const everything = 'SELECT version, code, extra FROM duelhall.format, duelhall.rooms';
    expect(await sql(url, everything)).toEqual([{ version: steps.length, code: 'A', extra: null }]);

    await expect(open(url)).rejects.toThrow(
      `it has format ${steps.length}, and this duelhall reads formats up to`,
    );
    expect(await sql(url, everything)).toEqual([{ version: steps.length, code: 'A', extra: null }]);
  });

  test('reads long logs with a plan too cheap for PostgreSQL to compile', async () => {
    const url = await postgres.newDatabase();
    await open(url);
    await sql(
      url,
      `INSERT INTO duelhall.rooms SELECT room, 5000, '', false, true, NULL, 1 FROM generate_series(1, 30) AS room;
       INSERT INTO duelhall.events SELECT code, place, repeat('x', 120) FROM generate_series(1, 5000) AS place, duelhall.rooms ORDER BY place;
       ANALYZE`,
    );
    const query = READ_ROOMS.replace('$1', `'[{"code": "5", "since": 4999}]'`);
    const [explained] = await sql(url, `EXPLAIN (FORMAT JSON) ${query}`);
    const [{ jit_above_cost }] = await sql(url, 'SHOW jit_above_cost');
    expect(explained['QUERY PLAN'][0].Plan['Total Cost']).toBeLessThan(Number(jit_above_cost));
  });

  test('lets one of two servers win each room, in whatever order their batches name them', async () => {
    const url = await postgres.newDatabase();
    const [one, other] = [await open(url), await open(url)];
    const codes = Array.from({ length: 40 }, (_, index) => `R${index}`);
    await Promise.all(codes.map((code) => one.create(creation(code))));
    for (let after = 1; after <= 10; after++) {
      const [first, second] = await Promise.all([
        Promise.all(codes.map((code) => one.append(append(code, after)))),
        Promise.all(codes.toReversed().map((code) => other.append(append(code, after)))),
      ]);
      expect(first).toEqual(second.toReversed().map((won) => !won));
    }
  });

  test('spares the rest of a batch when the database refuses one append', async () => {
    const store = await open(await postgres.newDatabase());
    for (const code of 'AB') await store.create(creation(code));
    const results = await Promise.allSettled(
      [append('A', 1, { names: { person: '\0' } }), append('B', 1)].map(store.append),
    );
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    expect(await store.lengths(['A', 'B'])).toEqual({ A: 1, B: 2 });
  });

  test('says plainly why a database is no use, without its password', async () => {
    const latin = await postgres.newDatabase("ENCODING 'LATIN1' TEMPLATE template0");
    await expect(open(latin)).rejects.toThrow('its encoding is LATIN1');
    const refusal = await open(postgres.url('missing').replace('@', ':hunter2@')).catch((error) => error);
    expect(refusal.message).toMatch(
      /^Can't keep rooms in the database missing at 127.0.0.1:\d+: database "missing" does not exist\.$/,
    );
  });
});
