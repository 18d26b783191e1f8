import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DATABASE_FILE } from '../../../server/base/settings.js';
import { flatten } from '../../../server/store/rows.js';
import { LoneCommits } from '../../../server/store/sqlite/lone-commits.js';
import { openSqliteStore } from '../../../server/store/sqlite/sqlite-store.js';
import { scratchFolder } from '../../support/server.js';
import { append, creation } from './store-suite.js';

/** On a real file, with a clock that the test moves. Its thread only counts, and has just committed in no time. */
async function start() {
  const folder = scratchFolder();
  const store = await openSqliteStore(folder, 'visiting');
  for (const code of 'ABC') await store.create(creation(code));
  const clock = { now: 1000 };
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  const thread = { isIdle: true, append: vi.fn(async () => true) };
  const lone = new LoneCommits(folder, thread);
  onTestFinished(() => {
    spy.mockRestore();
    lone.close();
    return store.close();
  });
  const send = (code, after = 1, more = {}) => lone.append(flatten(append(code, after, more)));
  await send('A');
  thread.append.mockClear();
  return { folder, store, clock, thread, send };
}

test('a lone append is committed in place, as a compare-and-set, and others read it at once', async () => {
  const { store, clock, thread, send } = await start();
  expect(await send('A')).toBe(true);
  clock.now += 100;
  expect(await send('A')).toBe(false);
  expect([thread.append.mock.calls, (await store.read('A', 0)).entries.length]).toEqual([[], 2]);
});

test('the rest of a burst go to the thread, to share a commit', async () => {
  const { thread, send } = await start();
  await Promise.all([...'ABC'].map((code) => send(code)));
  expect(thread.append.mock.calls.map(([[code]]) => code)).toEqual(['B', 'C']);
});

test('a slow disk is left to the thread, until it is quick again', async () => {
  const { clock, thread, send } = await start();
  thread.append.mockImplementationOnce(async () => (clock.now += 10));
  await send('A', 1, { entries: [{ event: { type: 'large', text: 'x'.repeat(10_000) } }] });
  for (const code of 'BC') {
    clock.now += 100;
    await send(code);
  }
  expect(thread.append.mock.calls.map(([[code]]) => code)).toEqual(['A', 'B']);
});

test('it never waits for another process that is writing', async () => {
  const { folder, thread, send } = await start();
  const other = new DatabaseSync(join(folder, DATABASE_FILE));
  onTestFinished(() => other.close());
  other.exec('BEGIN IMMEDIATE');
  await send('A');
  expect(thread.append).toHaveBeenCalledOnce();
});

test('an append that is refused half way writes nothing, and the next one works', async () => {
  const { store, clock, send } = await start();
  await store.sql.run(
    "CREATE TRIGGER refuse BEFORE INSERT ON names BEGIN SELECT RAISE(ABORT, 'no names'); END",
  );
  await expect(send('A', 1, { names: { someone: 'Ada' } })).rejects.toThrow('no names');
  clock.now += 100;
  await send('B');
  expect(await store.lengths(['A', 'B'])).toEqual({ A: 1, B: 2 });
});
