import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exportRooms } from '../../server/backup/export-rooms.js';
import { importRooms } from '../../server/backup/import-rooms.js';
import { StoreError } from '../../server/base/errors.js';
import { DATABASE_FILE } from '../../server/base/settings.js';
import { RoomLog } from '../../server/log/room-log.js';
import { openSqliteStore } from '../../server/store/sqlite/sqlite-store.js';
import { readWhole, STEP } from '../../server/store/store.js';
import { range } from '../../shared/lists.js';
import { GAMES } from '../support/events.js';
import { folderBytes } from '../support/folder-bytes.js';
import { connectPeer, NEVER_MS, newToken, seatTwo } from '../support/peer.js';
import { scratchFolder } from '../support/server.js';
import { startService } from '../support/service.js';
import { GUEST, HOST, openMatch } from '../support/table.js';

/** A room of this many games, each with its own number of moves, and the state in which each was left. */
function playMatch(games: number) {
  const table = openMatch();
  const left = range(games).map((game) => {
    for (const ply of range(game % 5)) table.push(1 + ((game + ply) % 7));
    table.must(HOST, 'surrender');
    table.must(HOST, 'offer', { offer: 'rematch' });
    const { state } = table;
    table.now += 1;
    table.must(GUEST, 'accept', { offer: 'rematch' });
    return state;
  });
  const entries = table.log.map((event) => ({ event }));
  const room = { code: 'K7QM3X', entries, names: { [HOST]: 'Zoë' }, receipt: null };
  return { left, room, creation: { ...room, index: new RoomLog(GAMES.get('labyrinth'), room).indexRow() } };
}

async function openStore(use = 'serving', folder = scratchFolder()) {
  const store = await openSqliteStore(folder, use);
  onTestFinished(() => store.close());
  return store;
}

const entriesRead = async (spy) =>
  (await Promise.all(spy.mock.results.map(({ value }) => value))).map(({ entries }) => entries.length);

test('a long log loads in steps, and an earlier game is read alone, once for all who ask', async () => {
  const service = await startService();
  const { left, creation } = playMatch(200);
  await service.store.create(creation);
  const read = vi.spyOn(service.store, 'read');
  expect(await service.json('/api/rooms/K7QM3X')).toMatchObject({ gameNumber: 201 });
  expect(Math.max(...(await entriesRead(read)))).toBe(STEP.entries);

  read.mockClear();
  const answers = await Promise.all(range(40).map(() => service.json('/api/rooms/K7QM3X/state?game=105')));
  expect(answers.map(({ state }) => state)).toEqual(range(40).map(() => left[104]));
  expect(await entriesRead(read)).toEqual([4 + 2]);
});

test('every earlier game is as it was left, in a room with more games than checkpoints', async () => {
  const service = await startService();
  const { left, creation } = playMatch(1030);
  await service.store.create(creation);
  for (const game of [...range(6, 1), ...range(6, 510), ...range(8, 1023)])
    expect((await service.json(`/api/rooms/K7QM3X/state?game=${game}`)).state).toEqual(left[game - 1]);
});

test('an entrant who moves to another device keeps their name in earlier tournaments, and a new name shows there', async () => {
  const service = await startService();
  const [host, laptop, phone] = await Promise.all(range(3).map(() => connectPeer(service.url)));
  const { room } = await host.ask('room:create', { game: 'club', twists: false, tickMs: NEVER_MS });
  await laptop.command(room, 'enter', { name: 'Luna' });
  for (const type of ['open_deployment', 'reveal', ...range(10).map(() => 'step'), 'open_deployment'])
    await host.command(room, type);
  const files = () =>
    Promise.all(
      ['roster.txt', 'standings.json', 'transcript'].map((file) =>
        service.text(`/api/rooms/${room}/${file}?game=1`),
      ),
    );
  const before = await files();
  expect(before).toEqual(range(3).map(() => expect.stringContaining('Luna')));

  const secret = newToken();
  await laptop.command(room, 'issue_pass', { secret });
  await phone.command(room, 'redeem_pass', { secret });
  expect(await files()).toEqual(before);
  await phone.command(room, 'rename', { name: 'Lina' });
  expect(await files()).toEqual(before.map((text) => text.replaceAll('Luna', 'Lina')));
});

test('a long room is imported in steps, unseen until it is whole, and a broken import can be run again', async () => {
  const store = await openStore();
  const line = { ...playMatch(200).room, servedMs: 0 };
  const { append } = store;
  const sizes = [];
  store.append = async (step) => {
    expect(await store.read(line.code, 0)).toBeNull();
    if (sizes.push(step.entries.length) === 2) throw new StoreError('The disk is full');
    return append(step);
  };
  await expect(importRooms(store, [line], GAMES)).rejects.toThrow('The disk is full');
  expect(await store.read(line.code, 0)).toBeNull();
  const report = { rooms: 0, problems: [] };
  for await (const _line of exportRooms(store, report));
  expect(report).toEqual({ rooms: 0, problems: [] });

  expect(await importRooms(store, [line], GAMES)).toMatchObject({ added: 1 });
  expect(await readWhole(store, line.code)).toEqual({ entries: line.entries, names: line.names });
  expect(Math.max(...sizes)).toBeLessThan(STEP.entries + 10);
});

test('a room is brought up to date in steps too', async () => {
  const store = await openStore();
  await store.create(playMatch(3).creation);
  const line = { ...playMatch(200).room, servedMs: 0 };
  const append = vi.spyOn(store, 'append');
  expect(await importRooms(store, [line], GAMES)).toMatchObject({ extended: 1 });
  expect((await readWhole(store, line.code)).entries).toEqual(line.entries);
  expect(append.mock.calls.length).toBeGreaterThan(3);
});

test("a deletion doesn't wait for an outside reader, and the names leave the disk once it has gone", async () => {
  const service = await startService();
  const { red, room } = await seatTwo(service.url);
  const reader = new DatabaseSync(join(service.data, DATABASE_FILE));
  reader.exec('BEGIN');
  reader.prepare('SELECT * FROM rooms').all();
  expect(await red.ask('room:delete', { room })).toEqual({ ok: true });
  // Waiting for the reader would have silenced the heartbeat, too.
  expect((await service.sqlite.beat(3000, 0)).outages).toEqual([]);
  reader.exec('COMMIT');
  await expect.poll(() => folderBytes(service.data).includes('Blue player')).toBe(false);
  reader.close();
});
