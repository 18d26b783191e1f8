import { expect, onTestFinished, test } from 'vitest';
import { StoreError } from '../../../server/errors.js';
import { openSqliteStore } from '../../../server/store/sqlite/sqlite-store.js';
import { scratchFolder } from '../../support/server.js';
import { append, creation, testStore } from './store-suite.js';

async function open(folder = scratchFolder(), use = 'serving') {
  const store = await openSqliteStore(folder, use);
  onTestFinished(() => store.close());
  return store;
}
const timesIn = async (store, code, since = 0) =>
  (await store.read(code, since)).entries.map(({ event }) => event.at);
const fresh = async (store) => (await store.sql.rows('SELECT seq FROM fresh_events')).map(({ seq }) => seq);

testStore(() => {
  const folder = scratchFolder();
  return () => open(folder);
});

test('a log reads the same before and after its fresh events are filed, from any process', async () => {
  const folder = scratchFolder();
  const store = await open(folder);
  const large = { entries: [{ event: { type: 'started', at: 3, text: 'a'.repeat(1000) } }] };
  await store.create(creation('A'));
  for (const change of [append('A', 1), append('A', 2, large), append('A', 3)]) await store.append(change);
  const snapshot = await store.snapshot();
  onTestFinished(() => snapshot.close());
  const readers = [store, snapshot, await open(folder, 'existing')];

  expect(await fresh(store)).toEqual([2, 4]);
  for (const reader of readers) expect(await timesIn(reader, 'A')).toEqual([1, 2, 3, 4]);
  await store.beat(0, 0);
  expect(await fresh(store)).toEqual([]);
  for (const reader of readers) expect(await timesIn(reader, 'A', 1)).toEqual([2, 3, 4]);
});

test("a removed room's fresh events don't turn up in a new room of its code", async () => {
  const store = await open();
  await store.create(creation('A'));
  await store.append(append('A', 1));
  await store.remove('A');
  await store.create(creation('A'));
  await store.append(append('A', 1, { entries: [{ event: { type: 'started', at: 7 } }] }));
  await store.beat(0, 0);
  expect(await timesIn(store, 'A')).toEqual([1, 7]);
});

test('an append that SQLite refuses after its events writes none of them, and spares its batch', async () => {
  const store = await open();
  for (const code of 'ABC') await store.create(creation(code));
  await store.sql.run(
    "CREATE TRIGGER refuse BEFORE INSERT ON names BEGIN SELECT RAISE(ABORT, 'no names'); END",
  );
  const results = await Promise.allSettled(
    [append('A', 1), append('B', 1, { names: { someone: 'Ada' } }), append('C', 1)].map(store.append),
  );
  expect(results).toMatchObject([{ value: true }, { reason: expect.any(StoreError) }, { value: true }]);
  expect([await timesIn(store, 'B'), await timesIn(store, 'C')]).toEqual([[1], [1, 2]]);
});
