import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../shared/lists.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { startService } from '../support/service.js';

/** Two stacks of 250 equal duelers, who meet in the first round. */
const STACKS = range(500)
  .map((number) => (number % 2 === 0 ? `G${number} G 5 4 5` : `S${number} S 5 6 5`))
  .join('\n');

function connectsFrom(url, origin, transport) {
  const socket = io(url, {
    extraHeaders: { Origin: origin },
    transports: [transport],
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.disconnect());
  return new Promise((resolve) =>
    socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false)),
  );
}

test.each(['websocket', 'polling'])(
  'over %s, only our own pages and allowed sites connect',
  async (transport) => {
    const { url } = await startService({
      publicUrl: 'https://public.example/games',
      allowOrigin: ['https://friend.example/'],
    });
    const origins = [
      url,
      'https://public.example',
      'https://friend.example',
      'https://foreign.example',
      'http://127.0.0.1:1',
      'null',
    ];
    expect(await Promise.all(origins.map((origin) => connectsFrom(url, origin, transport)))).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  },
);

test('the routes answer an allowed site and refuse a foreign one', async () => {
  const { url } = await startService({ allowOrigin: ['https://friend.example'] });
  const from = async (origin) => {
    const { status, headers } = await fetch(`${url}/api/rooms`, { headers: { origin } });
    return [status, headers.get('access-control-allow-origin')];
  };
  expect(await from('https://friend.example')).toEqual([200, 'https://friend.example']);
  expect(await from('https://foreign.example')).toEqual([403, null]);
});

test('a watcher that stops reading is dropped, and rounds of 62,500 ties drop no healthy one', async () => {
  const service = await startService({ limits: { maxBacklogBytes: 100_000 } });
  const [host, healthy, stalled] = await Promise.all(range(3).map(() => connectPeer(service.url)));
  const room = await host.createDuel({ roster: STACKS });
  await stalled.join(room);
  stalled.socket.io.engine.transport.ws.pause();
  let heard = 0;
  let ties = 0;
  healthy.socket.off('room:events').offAny();
  healthy.socket.on('room:events', ({ seq, events }) => {
    heard = seq;
    for (const { turns = [] } of events) for (const { duels } of turns) ties += duels.length;
  });
  await healthy.ask('room:join', { room });

  // The system's own buffers take some megabytes first.
  const sockets = async () => /^duelhall_sockets (\d+)/m.exec(await service.text('/metrics'))[1];
  let rounds = 0;
  for (; rounds < 40 && (await sockets()) === '3'; rounds++) {
    const { seq } = await host.command(room, 'step');
    await expect.poll(() => heard).toBe(seq);
    await host.command(room, 'restart');
  }
  expect([await sockets(), healthy.socket.connected, ties]).toEqual(['2', true, rounds * 62_500]);
  stalled.socket.io.engine.transport.ws.terminate();
});

test('/metrics counts rooms, sockets, commits, deliveries and refusals', async () => {
  const service = await startService();
  const { red, room, push } = await seatTwo(service.url);
  await red.join(room);
  await push(0);
  await push(0);
  const response = await service.get('/metrics');
  expect(response.headers.get('content-type')).toContain('text/plain');
  expect((await response.text()).split('\n')).toEqual(
    expect.arrayContaining([
      'duelhall_rooms 1',
      'duelhall_sockets 2',
      'duelhall_commit_seconds_count 2',
      'duelhall_delivery_lag_seconds_count 1',
      'duelhall_refusals_total{code="stale"} 1',
      expect.stringMatching(/^duelhall_event_loop_lag_seconds \d/),
    ]),
  );
});

test('stopping answers the commands that are in flight', async () => {
  const service = await startService();
  const { push } = await seatTwo(service.url);
  let closing: Promise<void> | undefined;
  service.store.append = (append) => {
    closing = service.close();
    return service.sqlite.append(append);
  };
  expect(await push(0)).toEqual({ ok: true, seq: 3 });
  await closing;
});
