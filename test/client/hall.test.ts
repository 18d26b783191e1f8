import { expect, test } from 'vitest';
import { RefusedError } from '../../client/index.js';
import { StoreError } from '../../server/base/errors.js';
import { openHall } from '../support/hall.js';
import { NEVER_MS } from '../support/peer.js';
import { sampleRoster } from '../support/samples.js';
import { startService } from '../support/service.js';

const DUEL = { game: 'duel', roster: sampleRoster('game1'), tickMs: NEVER_MS };

async function setUp() {
  const service = await startService();
  const hall = openHall(service.url, { name: 'Host' });
  return { service, hall, room: await hall.join(await hall.create(DUEL), 'duel') };
}

test('refusals reject with their code', async () => {
  const { service, hall, room } = await setUp();
  const refusals = [
    [hall.join('AAAAAA'), 'not_found'],
    [hall.join('?'), 'not_found'],
    [hall.join(room.code, 'labyrinth'), 'bad_request'],
    [hall.create({ ...DUEL, roster: 'x'.repeat(1_000_000) }), 'bad_request'],
    [room.send({ type: 'pause' }), 'stale'],
    [openHall(service.url, { token: 'short' }).create(DUEL), 'bad_request'],
    [openHall(service.url, { token: undefined }).create(DUEL), 'forbidden'],
  ];
  const errors = await Promise.all(refusals.map(([promise]) => promise.catch((error) => error)));
  expect(errors.map((error) => error instanceof RefusedError && error.code)).toEqual(
    refusals.map(([, code]) => code),
  );
  expect(await room.send({ type: 'start' })).toBe(2);
  expect(room.state.play.phase).toBe('running');
});

test('a command is sent again while the store is unavailable, and later ones wait their turn', async () => {
  const { service, room } = await setUp();
  service.store.append = () => {
    service.store.append = service.sqlite.append;
    return Promise.reject(new StoreError('Away'));
  };
  expect(await Promise.all([room.send({ type: 'start' }), room.send({ type: 'pause' })])).toEqual([2, 3]);
});

test('names, presence, reactions and deletion reach a watcher', async () => {
  const { service, room } = await setUp();
  const watched = await openHall(service.url).join(room.code.toLowerCase());
  const reactions = [];
  watched.on('reaction', (...values) => reactions.push(values));
  await room.react('wow');
  await room.send({ type: 'rename', name: 'Renamed' });
  await watched.until(() => watched.names[room.you] === 'Renamed');
  expect(reactions).toEqual([['wow', room.you]]);
  await room.until(() => room.presence.watchers === 1);

  const waiting = watched.until(() => false).catch(({ code }) => code);
  await room.delete();
  expect(await waiting).toBe('not_found');
});

test('a room that was left can be joined again, and leaving the old copy again does no harm', async () => {
  const { hall, room } = await setUp();
  room.leave();
  const again = await hall.join(room.code);
  room.leave();
  void again.send({ type: 'start' });
  await expect.poll(() => again.seq).toBe(2);
  expect(room.seq).toBe(1);
});

test("now() is the server's time, however far from this device's", async () => {
  const service = await startService();
  const day = 24 * 60 * 60_000;
  await service.skip(day);
  const hall = openHall(service.url);
  const room = await hall.join(await hall.create(DUEL));
  expect(Math.round((room.now() - Date.now()) / day)).toBe(1);
});

test('the lobby is followed, with the name that was set last', async () => {
  const { hall } = await setUp();
  let listings = null;
  hall.watchLobby((rooms) => (listings = rooms));
  await expect.poll(() => listings).toEqual([]);
  hall.setName('Later');
  const room = await hall.create({ ...DUEL, listed: true });
  await expect.poll(() => listings).toMatchObject([{ room, hostName: 'Later' }]);
});

test('closing rejects what is waiting', async () => {
  const { service, hall, room } = await setUp();
  await service.close();
  const waiting = Promise.allSettled([room.send({ type: 'start' }), room.until(() => false)]);
  hall.close();
  expect(await waiting).toMatchObject(Array(2).fill({ reason: { code: 'unavailable' } }));
  expect(hall.status).toBe('closed');
});
