import { expect, onTestFinished, test } from 'vitest';
import { StoreError } from '../../../server/base/errors.js';
import { openSqliteStore } from '../../../server/store/sqlite/sqlite-store.js';
import { range } from '../../../shared/lists.js';
import { pick, seededRandom } from '../../../shared/random.js';
import { scratchFolder } from '../../support/server.js';
import { append, creation, testStore } from './store-suite.js';

async function open(folder = scratchFolder(), use = 'serving') {
  const store = await openSqliteStore(folder, use);
  onTestFinished(() => store.close());
  return store;
}
const timesIn = async (store, code, since = 0) =>
  (await store.read(code, since)).entries.map(({ event }) => event.at);
const seqsIn = async (store, table) =>
  (await store.sql.rows(`SELECT seq FROM ${table}`)).map(({ seq }) => seq);

testStore(() => {
  const folder = scratchFolder();
  return () => open(folder);
});

test('a log reads the same before and after the journal is indexed, from any process', async () => {
  const folder = scratchFolder();
  const store = await open(folder);
  const operator = await open(folder, 'existing');
  await store.create(creation('A'));
  await store.beat(0, 0);
  for (const [index, writer] of [store, operator, store].entries())
    await writer.append(append('A', index + 1));
  const snapshot = await store.snapshot();
  onTestFinished(() => snapshot.close());
  const readers = [store, snapshot, operator];

  expect([await seqsIn(store, 'journal_index'), await seqsIn(store, 'events')]).toEqual([[1], [3]]);
  for (const reader of readers) expect(await timesIn(reader, 'A')).toEqual([1, 2, 3, 4]);
  await store.beat(0, 0);
  expect(await seqsIn(store, 'journal_index')).toEqual([1, 2, 4]);
  for (const reader of readers) expect(await timesIn(reader, 'A', 1)).toEqual([2, 3, 4]);
});

test("a removed room's events are erased, indexed or not, and don't turn up in a new room of its code", async () => {
  const store = await open();
  await store.create(creation('A'));
  await store.beat(0, 0);
  await store.append(append('A', 1));
  await store.remove('A');
  expect([await seqsIn(store, 'journal'), await seqsIn(store, 'journal_index')]).toEqual([[], []]);
  await store.create(creation('A'));
  await store.append(append('A', 1, { entries: [{ event: { type: 'started', at: 7 } }] }));
  await store.beat(0, 0);
  expect(await timesIn(store, 'A')).toEqual([1, 7]);
});

test('no order of moves, heartbeats and removals loses or doubles an event', async () => {
  const store = await open();
  const random = seededRandom(3);
  const lengths = { A: 0, B: 0, C: 0 };
  for (let step = 0; step < 200; step++) {
    const code = pick(Object.keys(lengths), random);
    const act = pick(['append', 'append', 'append', 'beat', 'remove'], random);
    if (act === 'beat') await store.beat(0, 0);
    else if (act === 'remove') await store.remove(code).then(() => Object.assign(lengths, { [code]: 0 }));
    else if (lengths[code]++ === 0) await store.create(creation(code));
    else await store.append(append(code, lengths[code] - 1));
    for (const [each, length] of Object.entries(lengths))
      if (length > 0) expect(await timesIn(store, each)).toEqual(range(length, 1));
  }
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

test("SQLite is 3.51.3 or later, where a commit during another process's checkpoint is safe", async () => {
  const [{ version }] = await (await open()).sql.rows('SELECT sqlite_version() AS version');
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});

test('several processes can make one new store at the same moment, and all write to it', async () => {
  const folder = scratchFolder();
  const stores = await Promise.all(range(4).map(() => open(folder, 'visiting')));
  await Promise.all(stores.map((store, index) => store.create(creation(`R${index}`))));
  expect(await stores[0].catalogue('', 10)).toHaveLength(4);
});
