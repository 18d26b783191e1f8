import { expect, onTestFinished, test } from 'vitest';
import { Accounts } from '../../../server/store/people/accounts.js';
import { rateGame, strengthAfter } from '../../../server/store/people/ratings.js';
import { Records } from '../../../server/store/people/records.js';
import { Seeks } from '../../../server/store/people/seeks.js';
import { STEP, type Store } from '../../../server/store/store.js';
import { range } from '../../../shared/lists.js';

const NEWEST = [Number.MAX_SAFE_INTEGER, '', 0];
const row = (gameNumber: number, more = {}) => ({
  person: 'ann',
  game: 'g',
  gameNumber,
  beganAt: 4,
  at: 5,
  opponent: 'ben',
  feat: null,
  details: '{}',
  ...more,
});
const record = (more = {}) => ({ record: { ended: [], joined: [], left: [], ...more } });
const win = (winner: string, loser: string) => ({
  gameNumber: 1,
  at: 9,
  sides: [
    { person: winner, score: 1 },
    { person: loser, score: 0 },
  ],
});

/** What every store must do for people. */
export function testPeopleTables(newOpener: () => () => Promise<Store>, { creation, append }) {
  test('writes a record with its commit or not at all, pages it, and erases it with its room', async () => {
    const store = await newOpener()();
    const records = new Records(store.sql);
    await store.create(creation('A', { names: { ben: "B'en" }, ...record({ joined: ['ann', 'ben'] }) }));
    expect(await store.append(append('A', 7, record({ ended: [row(999)] })))).toBe(false);
    const ended = range(STEP.entries + 1, 1).map((number) => row(number, { feat: 'top' }));
    for (const after of [1, 2]) await store.append(append('A', after, record({ ended, left: ['ben'] })));

    expect(await records.games('ann', NEWEST, 1000)).toHaveLength(ended.length);
    expect(await records.games('ann', [5, 'A', 3], 1)).toEqual([
      { room: 'A', gameNumber: 2, at: 5, opponent: { name: "B'en" }, rating: null },
    ]);
    expect([
      await records.roomsInPlay('ann', 9),
      await records.roomsInPlay('ben', 9),
      await records.countInPlay(0, 0),
    ]).toEqual([['A'], [], 1]);

    await store.remove('A');
    for (const table of ['games', 'playing', 'names'])
      expect(await store.sql.rows(`SELECT * FROM duelhall.${table}`)).toEqual([]);
    expect(await records.feats('ann')).toEqual([{ game: 'g', feat: 'top', at: 5 }]);
  });

  test('lets nothing from before a person was forgotten back in', async () => {
    const store = await newOpener()();
    const records = new Records(store.sql);
    await new Accounts(store.sql).update('ann', (account) => ({ ...account, forgottenAt: 10 }));
    await store.create(
      creation(
        'A',
        record({
          ended: [row(1, { feat: 'top' }), row(2, { beganAt: 11, at: 12 }), row(3, { at: 13 })],
          joined: ['ann'],
        }),
      ),
    );
    await rateGame(store.sql, { room: 'A', game: 'g' }, win('ann', 'ben'));
    expect(await records.games('ann', NEWEST, 9)).toMatchObject([{ gameNumber: 2 }]);
    expect([
      await records.feats('ann'),
      await records.roomsInPlay('ann', 9),
      await records.ratings('ann'),
    ]).toEqual([[], [], []]);
    expect(await records.ratings('ben')).toHaveLength(1);
  });

  test('counts each rated game once, when many end together and each is told twice', async () => {
    const open = newOpener();
    const store = await open();
    const stores = [store, store.peers ? await open() : store];
    await Promise.all(
      range(5).flatMap((game) =>
        stores.map(({ sql }) => rateGame(sql, { room: `R${game}`, game: 'g' }, win('ann', `loser${game}`))),
      ),
    );
    const newcomer = { value: 1500, deviation: 350, volatility: 0.06 };
    const expected = range(5).reduce(
      (own) => strengthAfter(own, [{ opponent: newcomer, score: 1 }]),
      newcomer,
    );
    expect(await new Records(store.sql).ratings('ann', 1)).toMatchObject([{ number: 5, ...expected }]);
    expect(await new Records(store.sql).ratings('loser3')).toHaveLength(1);
  });

  test('gives a seek to one room only, and none after it is withdrawn', async () => {
    const store = await newOpener()();
    const seeks = new Seeks(store.sql);
    const seek = (person: string, id = person) => ({
      person,
      id,
      server: 's',
      pool: '',
      rating: 1.5,
      seeker: '{}',
      since: 1,
      aliveAt: 1,
    });
    for (const person of 'abcd') await seeks.put(seek(person), null);
    await seeks.withdraw('d');
    expect(await store.create(creation('D', { seeks: ['c', 'd'] }))).toBeNull();
    const rooms = await Promise.all([
      store.create(creation('B', { seeks: ['a', 'b'] })),
      store.create(creation('C', { seeks: ['a', 'c'] })),
    ]);
    const [room, ...more] = rooms.filter(Boolean);
    expect([more, (await seeks.of('a')).room, (await store.catalogue('', 9)).length]).toEqual([[], room, 1]);
    expect([await seeks.put(seek('a', 'again'), null), await seeks.put(seek('a', 'again'), room)]).toEqual([
      false,
      true,
    ]);
    await seeks.vouchFor('s', 5);
    await seeks.eraseSilentSince(2);
    expect((await seeks.all()).map(({ room, aliveAt }) => [room, aliveAt])).toEqual([
      [null, 5],
      [null, 5],
    ]);
  });

  test('keeps a snapshot as it was, whatever is written meanwhile', async () => {
    const store = await newOpener()();
    for (const code of 'AB') await store.create(creation(code, { names: { ann: 'Ann' } }));
    const snapshot = await store.snapshot();
    onTestFinished(() => snapshot.close());
    await store.append(append('A', 1, { names: { ann: null } }));
    await store.remove('B');
    await store.create(creation('C'));
    await rateGame(store.sql, { room: 'A', game: 'g' }, win('ann', 'ben'));
    expect(await snapshot.lengths(['A', 'B', 'C'])).toEqual({ A: 1, B: 1 });
    expect((await snapshot.read('A', 0)).names).toEqual({ ann: 'Ann' });
    expect([
      await new Accounts(snapshot.sql).catalogue('', 9),
      await new Accounts(store.sql).catalogue('', 9),
    ]).toEqual([[], ['ann', 'ben']]);
  });
}
