import { expect, test } from 'vitest';
import { StoreError } from '../../../server/base/errors.js';
import { OWING, readSteps, STEP, type Store } from '../../../server/store/store.js';
import { range } from '../../../shared/lists.js';
import { testPeopleTables } from './people-suite.js';

const entry = (at: number, more = {}) => ({ event: { type: 'started', at }, ...more });
const index = (more = {}) => ({
  status: 'playing',
  listed: false,
  played: true,
  deadline: null,
  updatedAt: 1,
  ...more,
});
export const creation = (code: string, more = {}) => ({
  code,
  entries: [entry(1)],
  names: {},
  index: index(),
  receipt: null,
  ...more,
});
export const append = (code: string, after: number, more = {}) => ({
  code,
  after,
  entries: [entry(after + 1)],
  names: {},
  index: index(),
  ...more,
});

/**
 * What every store must do. `newOpener` makes an empty database for one test,
 * and gives the function that opens it, as often as asked.
 */
export function testStore(newOpener: () => () => Promise<Store>) {
  const openEmpty = () => newOpener()();
  testPeopleTables(newOpener, { creation, append });

  test('gives back entries, seals, idempotency keys and names, also after reopening', async () => {
    const open = newOpener();
    const store = await open();
    const notes = { users: { person: 'user' } };
    const seal = { audience: null, key: 'k', data: { odd: '\0\ud800' } };
    const entries = [entry(2, { seal, notes }), entry(3, { notes, receipt: 'who:"id"' })];
    await store.create(creation('A', { names: { kept: 'Old', erased: 'Gone' } }));
    expect(await store.append(append('A', 1, { entries, names: { kept: '名 🦉', erased: null } }))).toBe(
      true,
    );
    await store.close();

    const reopened = await open();
    expect(await reopened.read('A', 0)).toEqual({
      entries: [entry(1), ...entries],
      names: { kept: '名 🦉' },
    });
    expect((await reopened.read('A', 2)).entries).toEqual([entries[1]]);
    expect((await reopened.read('A', 3)).entries).toEqual([]);
    expect(await reopened.read('B', 0)).toBeNull();
  });

  test('refuses a code that is taken, and knows a receipt again', async () => {
    const store = await openEmpty();
    expect(await store.create(creation('A', { receipt: 'r' }))).toBe('A');
    expect(await store.create(creation('A'))).toBeNull();
    expect(await store.create(creation('B', { receipt: 'r' }))).toBe('A');
    expect(await store.read('B', 0)).toBeNull();
  });

  test('appends only at the end of the log, and lets one of several rivals win', async () => {
    const store = await openEmpty();
    await store.create(creation('A'));
    for (const wrong of [append('A', 0), append('A', 2), append('B', 0)])
      expect(await store.append(wrong)).toBe(false);
    const rivals = ['x', 'y', 'z'];
    const won = await Promise.all(
      rivals.map((name) => store.append(append('A', 1, { names: { [name]: name } }))),
    );
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(Object.keys((await store.read('A', 0)).names)).toEqual([rivals[won.indexOf(true)]]);
  });

  test('an append that fails halfway writes nothing, and spares those sent with it', async () => {
    const store = await openEmpty();
    for (const code of 'ABC') await store.create(creation(code));
    const unwritable = { entries: [entry(2), { event: { type: 'started', at: 3n } }] };
    const results = await Promise.allSettled(
      [append('A', 1), append('B', 1, unwritable), append('C', 1)].map(store.append),
    );
    expect(results).toMatchObject([{ value: true }, { reason: expect.any(StoreError) }, { value: true }]);
    expect((await store.read('B', 1)).entries).toEqual([]);
    expect(await store.append(append('B', 1))).toBe(true);
  });

  test('a hundred reads sent together each get their own room, from their own place', async () => {
    const store = await openEmpty();
    const logOf = (room: number) => range(4, 10 * room).map((at) => entry(at));
    await Promise.all(range(30).map((room) => store.create(creation(`R${room}`, { entries: logOf(room) }))));
    const asked = range(100).map((number) => ({ room: (7 * number) % 33, since: number % 5 }));
    expect(await Promise.all(asked.map(({ room, since }) => store.read(`R${room}`, since)))).toEqual(
      asked.map(({ room, since }) => (room < 30 ? { entries: logOf(room).slice(since), names: {} } : null)),
    );
  });

  test('finds the rooms that are due', async () => {
    const store = await openEmpty();
    const now = Date.now();
    for (const [code, deadline] of Object.entries({ A: now, B: now + 1, C: null }))
      await store.create(creation(code, { index: index({ deadline }) }));
    expect(await store.due(now)).toEqual(['A']);
    await store.append(append('A', 1));
    expect(await store.due(now + 1)).toEqual(['B']);
  });

  test('lists unfinished listed rooms, the latest first', async () => {
    const store = await openEmpty();
    const rooms = {
      A: { updatedAt: 1 },
      B: { updatedAt: 3 },
      C: { updatedAt: 2 },
      D: { status: 'finished', updatedAt: 9 },
      E: { listed: false, updatedAt: 9 },
    };
    for (const [code, more] of Object.entries(rooms))
      await store.create(creation(code, { index: index({ listed: true, ...more }) }));
    expect(await store.listed(2, 0)).toMatchObject([{ code: 'B' }, { code: 'C' }]);
  });

  test('removes one room whole', async () => {
    const store = await openEmpty();
    for (const code of 'AB') await store.create(creation(code, { names: { person: 'Name' } }));
    await store.remove('A');
    expect([await store.read('A', 0), await store.append(append('A', 1))]).toEqual([null, false]);
    await store.create(creation('A'));
    expect(await store.read('A', 0)).toEqual({ entries: [entry(1)], names: {} });
    expect((await store.read('B', 0)).names).toEqual({ person: 'Name' });
  });

  test('reads a step at a time, bounded in entries and in bytes, and only as far as asked', async () => {
    const store = await openEmpty();
    const large = range(5).map((at) => entry(at, { event: { at, text: 'x'.repeat(0.6 * STEP.bytes) } }));
    const entries = [...range(STEP.entries + 3).map((at) => entry(at)), ...large];
    await store.create(creation('A', { entries }));
    const stepsOf = async (...span) => {
      const steps = [];
      for await (const step of readSteps(store, 'A', ...span)) steps.push(step.entries);
      return steps;
    };
    expect((await stepsOf()).map(({ length }) => length)).toEqual([STEP.entries, 5, 2, 1]);
    expect((await stepsOf()).flat()).toEqual(entries);
    expect(await stepsOf(2, 4)).toEqual([entries.slice(2, 4)]);

    await store.remove('A');
    expect(await store.create(creation('A'))).toBe('A');
    expect(await store.read('A', 0)).toEqual({ entries: [entry(1)], names: {} });
  });

  test('a hidden room is not there for readers, and only such a one is removed as hidden', async () => {
    const store = await openEmpty();
    await store.create(creation('A', { index: index({ status: 'hidden' }) }));
    await store.create(creation('B'));
    expect([await store.read('A', 0), await store.lengths(['A', 'B'])]).toEqual([null, { B: 1 }]);
    for (const code of 'AB') await store.removeHidden(code);
    expect([await store.create(creation('A')), await store.create(creation('B'))]).toEqual(['A', null]);
  });

  test('gives the lengths of logs, and every room a page at a time', async () => {
    const store = await openEmpty();
    for (const code of 'CAB') await store.create(creation(code, { receipt: `for ${code}` }));
    await store.append(append('B', 1));
    expect(await store.lengths(['A', 'B', 'Z'])).toEqual({ A: 1, B: 2 });
    expect((await store.catalogue('', 2)).map(({ code }) => code)).toEqual(['A', 'B']);
    expect(await store.catalogue('B', 2)).toEqual([{ code: 'C', receipt: 'for C', deadline: null }]);
  });

  test('expires old rooms that are unplayed or finished, and no others', async () => {
    const store = await openEmpty();
    const rooms = {
      A: { played: false, updatedAt: 9 },
      B: { played: false, updatedAt: 10 },
      C: { played: false, updatedAt: 1 },
      D: { status: 'finished', updatedAt: 4 },
      E: { status: 'finished', updatedAt: 5 },
      F: { updatedAt: 1 },
      G: { played: false, updatedAt: 1, deadline: OWING },
      H: { status: 'finished', updatedAt: 1, deadline: OWING },
    };
    for (const [code, more] of Object.entries(rooms))
      await store.create(creation(code, { index: index(more) }));
    const expire = () => store.expire({ unplayedBefore: 10, finishedBefore: 5, except: ['C'], limit: 1 });
    expect([await expire(), await expire(), await expire()]).toEqual([1, 1, 0]);
    expect(Object.keys(await store.lengths(Object.keys(rooms))).sort()).toEqual([...'BCEFGH']);
  });

  test('a silence beyond the tolerance becomes an outage', async () => {
    const open = newOpener();
    const store = await open();
    expect(await store.lastBeat()).toBeNull();
    expect((await store.beat(0, 0)).outages).toEqual([]);
    const last = await store.beat(60_000, 0);
    expect(last.outages).toEqual([]);
    await store.close();

    const reopened = await open();
    const { now, outages } = await reopened.beat(0, 0);
    expect(outages).toEqual([{ from: last.now, to: now }]);
    expect(await reopened.lastBeat()).toEqual({ now, outages });
    expect((await reopened.beat(60_000, now)).outages).toEqual([]);
  });

  test('closing finishes what is in flight, and later calls fail', async () => {
    const store = await openEmpty();
    const created = store.create(creation('A'));
    await store.close();
    expect(await created).toBe('A');
    await expect(store.read('A', 0)).rejects.toBeInstanceOf(StoreError);
  });
}
