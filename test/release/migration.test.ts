import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findPostgres } from '../../scripts/local-postgres.js';
import { openStore } from '../../server/store/open-store.js';
import { Records } from '../../server/store/people/records.js';
import { describeWithPostgres, sql } from '../support/postgres.js';
import { scratchFolder } from '../support/server.js';
import { startService } from '../support/service.js';
import { RELEASES } from './recordings.js';

const FIRST = RELEASES.find(({ commit }) => commit === '57297b7');

/** A table in the way of the migration's last step stops it there, as a kill would. */
async function expectMigrated(place, run: (text: string) => unknown, obstacle: string) {
  await run(`CREATE TABLE ${obstacle} (other integer)`);
  await expect(openStore(place)).rejects.toThrow('already exists');
  await run(`DROP TABLE ${obstacle}`);

  const stores = await Promise.all([1, 2, 3].map(() => openStore(place, 'visiting')));
  for (const store of stores) onTestFinished(() => store.close());
  const [store] = stores;
  const unrecorded = () => new Records(store.sql).unrecorded('', 99);
  expect(await unrecorded()).toEqual((await store.catalogue('', 99)).map(({ code }) => code));
  await Promise.all((store.peers ? [1, 2] : [1]).map(() => startService(place)));
  await expect.poll(unrecorded).toEqual([]);
}

describe('a migration from format 1 that was cut short leaves nothing, and several may then begin it together', () => {
  test('in SQLite', async () => {
    const data = scratchFolder();
    for (const name of ['duelhall.sqlite', 'duelhall.sqlite-wal'])
      writeFileSync(join(data, name), FIRST.file(name));
    const database = new DatabaseSync(join(data, 'duelhall.sqlite'));
    onTestFinished(() => void database.close());
    await expectMigrated({ data }, (text) => database.exec(text), 'unrecorded');
  });

  describeWithPostgres('in PostgreSQL', (postgres) => {
    test('its database', async () => {
      const databaseUrl = await postgres.newDatabase();
      execFileSync(join(findPostgres(), 'psql'), ['--quiet', databaseUrl], {
        input: FIRST.file('postgres.sql'),
      });
      await expectMigrated({ databaseUrl }, (text) => sql(databaseUrl, text), 'duelhall.unrecorded');
    });
  });
});

const SECOND = RELEASES.find(({ commit }) => commit === '89638d5');

/** The recorded rating is made that of another game, and the recorded tournament one that has not begun. */
async function expectMigratedFromSecond(place, recorded, run: (text: string) => unknown) {
  const { room, you } = recorded.tournament;
  await run(`UPDATE duelhall.games SET details = replace(details, '"game":"labyrinth"', '"game":"other"')`);
  await run(`UPDATE duelhall.rooms SET played = false WHERE code = '${room}'`);
  const { store } = await startService({ ...place, limits: { keepUnplayedDays: Number.POSITIVE_INFINITY } });
  expect(await new Records(store.sql).presentRatings(you)).toMatchObject([{ game: 'other', games: 1 }]);
  await expect
    .poll(() => store.sql.rows('SELECT 1 FROM duelhall.rooms WHERE played AND code = $1', room))
    .toHaveLength(1);
}

describe('a migration from format 2 gives each rating its game, and keeps a room that has entrants', () => {
  test('in SQLite', async () => {
    const data = scratchFolder();
    for (const name of ['duelhall.sqlite', 'duelhall.sqlite-wal'])
      writeFileSync(join(data, name), SECOND.file(name));
    const database = new DatabaseSync(join(data, 'duelhall.sqlite'));
    onTestFinished(() => void database.close());
    await expectMigratedFromSecond({ data }, SECOND.json('sqlite'), (text) =>
      database.exec(text.replace('duelhall.', '')),
    );
  });

  describeWithPostgres('in PostgreSQL', (postgres) => {
    test('its database', async () => {
      const databaseUrl = await postgres.newDatabase();
      execFileSync(join(findPostgres(), 'psql'), ['--quiet', databaseUrl], {
        input: SECOND.file('postgres.sql'),
      });
      await expectMigratedFromSecond({ databaseUrl }, SECOND.json('postgres'), (text) =>
        sql(databaseUrl, text),
      );
    });
  });
});
