import { once } from 'node:events';
import { expect, test } from 'vitest';
import { sendMalformed } from '../../bench/malformed/run.js';
import { REQUEST_SCHEMAS } from '../../games/protocol.js';
import { outcomeOf } from '../support/events.js';
import { connectPeer, seatTwo } from '../support/peer.js';
import { spawnServer } from '../support/server.js';

// The server is a process of its own here, so that an uncaught error would end it as it would in service.

async function setUp() {
  const server = await spawnServer();
  const { red, room, push } = await seatTwo(server.url);
  const expectUnharmed = async () => {
    const again = await connectPeer(server.url, red.auth);
    expect(await again.command(room, 'push', { ply: 0, lane: 1, tile: '+' })).toEqual({ ok: true, seq: 3 });
    expect(server.output).not.toMatch(/error|failed/i);
  };
  return { server, red, room, push, expectUnharmed };
}

test('payloads and fields of the wrong type are bad requests', async () => {
  const { red, room, push, expectUnharmed } = await setUp();
  for (const name of Object.keys(REQUEST_SCHEMAS))
    for (const payload of [null, 7, 'text', true, []])
      expect([name, outcomeOf(await red.ask(name, payload))]).toEqual([name, 'bad_request']);
  for (const name of ['room:create', 'room:join', 'room:command']) {
    expect(outcomeOf(await red.ask(name))).toBe('bad_request');
    expect(outcomeOf(await red.ask(name, Buffer.from('bytes')))).toBe('bad_request');
  }
  for (const field of ['room', 'id', 'type', 'ply', 'lane', 'tile', 'epoch'])
    for (const value of [null, {}, [1], 1.5, -1, true, Buffer.from('1')])
      expect([field, outcomeOf(await push(0, { [field]: value }))]).toEqual([field, 'bad_request']);
  for (const wrong of [{ lane: 0 }, { lane: 8 }, { lane: '1' }, { tile: 'X' }, { id: '' }])
    expect(outcomeOf(await push(0, wrong))).toBe('bad_request');
  for (const type of ['start', 'constructor', '__proto__', 'created', 'ended'])
    expect(outcomeOf(await red.command(room, type))).toBe('bad_request');
  for (const since of [-1, 0.5, '0']) expect(outcomeOf(await red.join(room, since))).toBe('bad_request');
  await expectUnharmed();
});

test('unknown events and requests with no ack get an error', async () => {
  const { red, expectUnharmed } = await setUp();
  for (const name of ['nonsense', 'error', 'constructor', '__proto__', 'room:events', 7])
    expect(outcomeOf(await red.ask(name, {}))).toBe('bad_request');
  red.socket.emit('room:join', null);
  red.socket.emit('room:join', { room: 'AAAAAA' }, 'not a function');
  await expect
    .poll(() => red.messages('request:refused').map(({ request, error }) => [request, error.code]))
    .toEqual([
      ['room:join', 'bad_request'],
      ['room:join', 'not_found'],
    ]);
  await expectUnharmed();
});

test('deep nesting and __proto__ keys go nowhere', async () => {
  const { red, room, expectUnharmed } = await setUp();
  // As raw packets, because the client's own encoder would overflow its stack.
  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
  const payloads = [
    deep,
    `{"room":"${room}","id":"a","type":"push","ply":0,"lane":${deep},"tile":"+"}`,
    `{"room":"${room}","id":"b","type":"push","extra":${deep}}`,
    `{"room":"${room}","id":"c","type":"push","__proto__":{"ply":0,"lane":1,"tile":"+"}}`,
  ];
  for (const payload of payloads) red.socket.io.engine.write(`2["room:command",${payload}]`);
  await expect
    .poll(() => red.messages('request:refused').map(({ error }) => error.code))
    .toEqual(payloads.map(() => 'bad_request'));
  await expectUnharmed();
});

test('a packet that socket.io itself refuses ends that connection only', async () => {
  const { server, expectUnharmed } = await setUp();
  const tooLarge = `2["room:join","${'x'.repeat(2_000_001)}"]`;
  for (const packet of ['2["disconnect"]', '2["newListener",1]', '2[{}]', '2{', '9', tooLarge]) {
    const { socket } = await connectPeer(server.url);
    socket.io.engine.write(packet);
    await once(socket, 'disconnect');
  }
  await expectUnharmed();
});

test('thousands of spoiled requests, packets and paths are refused and change no room', async () => {
  const { outcomes, ...after } = await sendMalformed({ requests: 4000, seed: 1 });
  expect(after).toEqual({ roomsUnchanged: true, health: 200, errorsLogged: 0 });
  for (const outcome of Object.keys(outcomes))
    expect(outcome).toMatch(/^(bad_request|not_found|forbidden|disconnected|HTTP 4\d\d)$/);
});
