import { DatabaseSync } from '@photostructure/sqlite';
import { expect, test } from 'vitest';
import { StoreError } from '../../server/base/errors.js';
import { DATABASE_FILE } from '../../server/base/settings.js';
import { outcomeOf, typesOf } from '../support/events.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { sampleTranscript } from '../support/samples.js';
import { startService } from '../support/service.js';

/** The next call fails, either before or after it has been written. */
function failOnce({ store, sqlite }, method: string, { written }) {
  store[method] = async (...values) => {
    store[method] = sqlite[method];
    if (written) await sqlite[method](...values);
    throw new StoreError('The connection was lost');
  };
}

test('nobody hears of a move before it is stored', async () => {
  const service = await startService();
  const { red, blue, room, push } = await seatTwo(service.url);
  const stream = await blue.join(room);
  let release: (() => void) | undefined;
  service.store.append = async (append) => {
    await new Promise<void>((resolve) => (release = resolve));
    return service.sqlite.append(append);
  };
  const answers = [];
  push(0).then((answer) => answers.push(answer));
  await expect.poll(() => release).toBeDefined();

  expect((await red.join(room)).seq).toBe(2);
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({ seq: 2, ply: 0 });
  await blue.ask('clock:now', {});
  expect([answers, stream.events]).toEqual([[], []]);
  release();
  await stream.reach(3);
  await expect.poll(() => answers).toEqual([{ ok: true, seq: 3 }]);
});

test.each([false, true])(
  'an append that fails (written: %s) and is sent again is one move',
  async (written) => {
    const service = await startService();
    const { blue, room, push } = await seatTwo(service.url);
    const stream = await blue.join(room);
    failOnce(service, 'append', { written });
    expect(outcomeOf(await push(0, { id: 'move' }))).toBe('unavailable');
    expect(service.logged).toEqual([expect.stringContaining('The connection was lost')]);
    expect(await push(0, { id: 'move' })).toEqual({ ok: true, seq: 3 });
    expect(await push(1)).toEqual({ ok: true, seq: 4 });
    await stream.reach(4);
    expect(stream.events.map(({ ply }) => ply)).toEqual([0, 1]);
  },
);

test('a move that was written despite the failure is told even if nobody sends it again', async () => {
  const service = await startService();
  const { blue, room, push } = await seatTwo(service.url);
  const stream = await blue.join(room);
  failOnce(service, 'append', { written: true });
  await push(0);
  await expect.poll(() => typesOf(stream.events)).toEqual(['pushed']);
});

test('so is a deletion', async () => {
  const service = await startService();
  const { red, blue, room } = await seatTwo(service.url);
  await blue.join(room);
  failOnce(service, 'remove', { written: true });
  expect(outcomeOf(await red.ask('room:delete', { room }))).toBe('unavailable');
  await expect.poll(() => blue.messages('room:deleted')).toEqual([{ room }]);
});

test('a create that was written despite the failure gives its room when sent again', async () => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const request = { game: 'labyrinth', opponent: 'human', listed: true, id: 'room' };
  failOnce(service, 'create', { written: true });
  expect(outcomeOf(await host.ask('room:create', request))).toBe('unavailable');
  const { room } = await host.ask('room:create', request);
  expect(await service.sqlite.listed(9, 0)).toMatchObject([{ code: room }]);
});

test.each([false, true])('a round whose append fails (written: %s) is played once', async (written) => {
  const service = await startService();
  const host = await connectPeer(service.url);
  const room = await host.createDuel({ tickMs: 20 });
  service.store.append = (append) => {
    failOnce(service, 'append', { written });
    return service.sqlite.append(append);
  };
  await host.command(room, 'start');
  await expect.poll(() => service.text(`/api/rooms/${room}/transcript`)).toBe(sampleTranscript('game1'));
});

test('a command that loses the compare-and-set is decided again on what won', async () => {
  const service = await startService();
  const { room, push } = await seatTwo(service.url);
  const event = { type: 'ended', winner: 'blue', reason: 'surrender', at: Date.now() };
  const index = { status: 'finished', listed: false, played: true, deadline: null, updatedAt: event.at };
  await service.sqlite.append({ code: room, after: 2, entries: [{ event }], names: {}, index });
  expect(outcomeOf(await push(0))).toBe('stale');
  expect(await service.json(`/api/rooms/${room}`)).toMatchObject({ seq: 3, winner: 'blue' });
});

test('while the store is away the routes say so, and they recover with it', async () => {
  const service = await startService();
  const room = await (await connectPeer(service.url)).createDuel();
  const statuses = () =>
    Promise.all(['/healthz', `/api/rooms/${room}`].map(async (route) => (await service.get(route)).status));
  const away = () => Promise.reject(new StoreError('Away'));
  Object.assign(service.store, { beat: away, read: away });
  await expect.poll(statuses).toEqual([503, 503]);
  Object.assign(service.store, service.sqlite);
  await expect.poll(statuses).toEqual([200, 200]);
});

test("games go on after the machine's clock has been set back", async () => {
  const first = await startService();
  await first.close();
  const database = new DatabaseSync(`${first.data}/${DATABASE_FILE}`);
  const ahead = Date.now() + 60 * 60_000;
  database.exec(`UPDATE heartbeat SET at = ${ahead}; INSERT INTO outages VALUES (${ahead}, ${ahead - 5000})`);
  database.close();

  const service = await startService({ data: first.data });
  const host = await connectPeer(service.url);
  const room = await host.createDuel({ tickMs: 20 });
  const stream = await host.join(room);
  await host.command(room, 'start');
  await stream.reach(3);
  expect(typesOf(stream.events).slice(0, 2)).toEqual(['started', 'round']);
});
