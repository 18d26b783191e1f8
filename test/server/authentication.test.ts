import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openHall } from '../support/hall.js';
import { newToken } from '../support/peer.js';
import { startService } from '../support/service.js';

async function authenticate({ headers: { cookie } }) {
  if (cookie === 'fault') throw Object.assign(new Error('The directory is down'), { status: 404 });
  return cookie ? { id: cookie, name: `${cookie} of the app` } : null;
}

const hallOf = (url, cookie, options = {}) =>
  openHall(url, { socket: { extraHeaders: { cookie } }, ...options });

test('every page, route and handshake is refused without the app, and a token is no way round', async () => {
  const { url, logged } = await startService({ authenticate });
  const room = await hallOf(url, 'ann').create({ game: 'club' });
  const statusOf = async (path, cookie) =>
    (await fetch(url + path, { headers: cookie ? { cookie } : {} })).status;
  for (const path of [
    '/',
    '/editor',
    `/r/${room}`,
    `/R/${room}`,
    '/assets/main.js',
    '/api/rooms',
    `/api/rooms/${room}/state`,
    '/metrics',
  ])
    expect([await statusOf(path), await statusOf(path, 'ann'), await statusOf(path, 'fault')], path).toEqual([
      401, 200, 500,
    ]);
  expect(logged.join()).toContain('The directory is down');
  for (const transport of ['websocket', 'polling']) {
    const socket = io(url, { auth: { token: newToken() }, transports: [transport], forceNew: true });
    onTestFinished(() => void socket.disconnect());
    const { data } = await new Promise((resolve) => socket.on('connect_error', resolve));
    expect(data).toMatchObject({ code: 'forbidden', reason: 'not_signed_in' });
  }
});

test("the same id is the same person whatever the token, under the app's name, and the app hears who won", async () => {
  const onResult = vi.fn();
  const first = await startService({ authenticate });
  const code = await hallOf(first.url, 'ann', { token: undefined, name: 'Other' }).create({
    game: 'labyrinth',
    opponent: 'human',
  });
  await (await hallOf(first.url, 'ben').join(code)).send({ type: 'sit', side: 'blue' });
  await first.close();

  const service = await startService({ data: first.data, authenticate, onResult });
  const ann = await hallOf(service.url, 'ann').join(code);
  expect([ann.state.host, ann.names[ann.you]]).toEqual([ann.you, 'ann of the app']);
  expect((await hallOf(service.url, 'ann', { token: undefined, display: true }).join(code)).you).toBeNull();
  await ann.send({ type: 'surrender' });
  await expect
    .poll(() => onResult.mock.calls[0]?.[0].players)
    .toMatchObject([
      { user: 'ann', score: 0, person: ann.you },
      { user: 'ben', score: 1 },
    ]);
  const { events } = await hallOf(service.url, 'cy').link.request('room:join', { room: code, since: 0 });
  expect(JSON.stringify(events)).not.toMatch(/"(ann|ben)"/);
});
