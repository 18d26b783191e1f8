import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../server/store/open-store.js';
import { Hub } from '../../../server/workers/hub.js';
import { range } from '../../../shared/lists.js';
import { describeWithPostgres, sql } from '../../support/postgres.js';
import { scratchFolder } from '../../support/server.js';
import { append, creation } from './store-suite.js';

async function open(options) {
  const store = await openStore(options);
  onTestFinished(() => store.close());
  return store;
}

const interest = (rooms, more = {}) => ({ rooms, families: [], reports: {}, ...more });
const due = (deadline) => ({ index: { ...creation('').index, deadline } });
const REPORT = { watchers: 2, members: ['ann'] };

/** `newCluster` gives three servers on an empty store, each listening, with what it has `heard`. */
function testPeers(newCluster) {
  async function start() {
    const servers = await newCluster();
    for (const code of 'AB') await servers[0].create(creation(code));
    for (const { peers } of servers) await peers.exchange(interest([]));
    return servers;
  }

  test('a server hears of the rooms that it follows, and of no other, nor of its own appends', async () => {
    const [one, two, three] = await start();
    for (const { peers } of [one, two]) expect(await peers.follow('A', null)).toMatchObject({ length: 1 });
    for (const { peers } of [one, three]) await peers.follow('B', null);
    await one.append(append('A', 1));
    await one.append(append('A', 2, { names: { ann: 'Ann' } }));
    await one.peers.tell({ kind: 'reaction', room: 'A', message: {} });
    await one.remove('A');
    // Signals keep their order, so these two come after any that should not have been sent.
    await two.append(append('B', 1));
    const ofB = [{ kind: 'entries', room: 'B', after: 1, entries: append('B', 1).entries }];
    await expect.poll(() => [one.heard, three.heard]).toEqual([ofB, ofB]);
    await expect
      .poll(() => two.heard)
      .toEqual([
        { kind: 'entries', room: 'A', after: 1, entries: append('A', 1).entries },
        { kind: 'length', room: 'A', seq: 3 },
        { kind: 'reaction', room: 'A', message: {} },
        { kind: 'length', room: 'A', seq: null },
      ]);
  });

  test('a server stops hearing of a room that it has let go', async () => {
    const [one, two] = await start();
    await two.peers.exchange(interest(['A', 'B']));
    await two.peers.exchange(interest(['B'], { reports: { A: REPORT } }));
    for (const code of 'AB') await one.append(append(code, 1));
    await expect.poll(() => two.heard.map(({ room }) => room)).toEqual(['B']);
  });

  test('no append falls between the length that a new follower is given and its signals', async () => {
    const [one, two] = await start();
    for (const code of range(60).map((number) => `R${number}`)) {
      await one.create(creation(code));
      const appending = one.append(append(code, 1));
      await new Promise(setImmediate);
      const [{ length }] = await Promise.all([two.peers.follow(code, null), appending]);
      await expect
        .poll(() => length === 2 || two.heard.some(({ room }) => room === code), { interval: 2 })
        .toBe(true);
    }
  });

  test('a server is told who is in its rooms and their families, from the moment that it follows them', async () => {
    const [one, two] = await start();
    await one.peers.exchange(interest(['A', 'B'], { reports: { A: REPORT, B: REPORT, F: REPORT } }));
    const roomsIn = ({ reports }) => reports.map(({ room }) => room).sort();
    const news = await two.peers.follow('A', 'F');
    expect([roomsIn(news), news.reports[0].report, news.servers.length]).toEqual([['A', 'F'], REPORT, 2]);
    expect(roomsIn(await two.peers.exchange(interest(['A'], { families: ['F'] })))).toEqual(['A', 'F']);
    await one.peers.exchange(interest(['A', 'B'], { reports: { B: REPORT } }));
    expect(roomsIn(await two.peers.exchange(interest(['A'], { families: ['F'] })))).toEqual([]);
  });

  test('a due room is left to the server that has it open, until it is late', async () => {
    const [one, two] = await start();
    for (const code of 'AB') await one.append(append(code, 1, due(1000)));
    await one.peers.follow('A', null);
    const found = async (store, lateBy) => (await store.due(2000, lateBy)).sort().join('');
    expect([await found(one, 999), await found(two, 999), await found(two, 1000), await found(two)]).toEqual([
      'AB',
      'B',
      'AB',
      'AB',
    ]);
  });

  test('a room does not expire while somebody is in it on another server', async () => {
    const [one, two] = await start();
    for (const code of 'AB')
      await one.append(append(code, 1, { index: { ...creation('').index, played: false } }));
    await two.peers.exchange(interest(['A', 'B'], { reports: { A: REPORT } }));
    await one.expire({ unplayedBefore: 10, finishedBefore: 0, except: [], limit: 10 });
    expect(await one.lengths(['A', 'B'])).toEqual({ A: 2 });
  });
}

describe("workers' hub", () => {
  testPeers(async () => {
    const hub = new Hub(await open({ data: scratchFolder() }));
    return range(3).map((id) => {
      const heard = [];
      const follower = hub.add(String(id), (signal) => heard.push(signal));
      const of = (...names) => Object.fromEntries(names.map((name) => [name, hub[name].bind(hub, follower)]));
      return {
        ...hub.store,
        ...of('append', 'remove', 'due', 'expire'),
        peers: of('tell', 'follow', 'exchange'),
        heard,
      };
    });
  });
});

describeWithPostgres('servers on PostgreSQL', (postgres) => {
  testPeers(async () => {
    const databaseUrl = await postgres.newDatabase();
    const stores = await Promise.all(
      range(3).map(async () => ({ ...(await open({ databaseUrl })), heard: [] })),
    );
    for (const { peers, heard } of stores) peers.listen((signal) => heard.push(signal));
    const listeners =
      "SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle' AND query LIKE 'LISTEN %'";
    await expect.poll(() => sql(databaseUrl, listeners)).toHaveLength(3);
    return stores;
  });

  test('an append waits for the disk, even in a database that is set not to', async () => {
    const databaseUrl = await postgres.newDatabase();
    await open({ databaseUrl });
    const results = await sql(
      `${databaseUrl}?options=-c%20synchronous_commit%3Doff`,
      `SELECT current_setting('synchronous_commit') AS before, duelhall.append_all('[]', ''), current_setting('synchronous_commit') AS after`,
    );
    expect(results).toMatchObject([{ before: 'off', after: 'on' }]);
  });
});
