import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Server } from 'socket.io';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  checkInsides,
  encodeEvent,
  releaseHandshake,
  SocketOutlet,
  takeOverRequests,
} from '../../server/delivery/frames.js';
import { range } from '../../shared/lists.js';
import { connectPeer } from '../support/peer.js';

// If one of these fails after an upgrade of socket.io, engine.io or ws, frames.ts must follow their insides.

async function connectPair(transport: string) {
  const http = createServer();
  const io = new Server(http);
  onTestFinished(() => io.close());
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const [[socket], peer] = await Promise.all([
    once(io, 'connection'),
    connectPeer(`http://127.0.0.1:${http.address().port}`, {}, transport),
  ]);
  return { socket, outlet: new SocketOutlet(socket.conn, Number.POSITIVE_INFINITY), peer };
}

test("an idle websocket is written to without engine.io's queue", async () => {
  const { socket, outlet, peer } = await connectPair('websocket');
  const queued = vi.spyOn(socket.conn, 'write');
  outlet.send(encodeEvent('news', { text: 'Zoë' }));
  await expect.poll(() => peer.messages('news')).toEqual([{ text: 'Zoë' }]);
  expect(queued).not.toHaveBeenCalled();
});

test('an event and the answer that follows it leave together, and in order', async () => {
  const { socket, outlet, peer } = await connectPair('websocket');
  // As under TLS, where the writes go through the stream and can be counted.
  const tcp = Object.assign(socket.conn.transport.socket._socket, { encrypted: true });
  const writes = vi.spyOn(tcp, 'write');
  takeOverRequests(socket, ({ id }) => {
    outlet.sendWithAnswer(encodeEvent('news', 1));
    outlet.answer(id, { ok: true });
  });
  expect(await peer.ask('move', {})).toEqual({ ok: true });
  expect(peer.messages('news')).toEqual([1]);
  expect(writes).toHaveBeenCalledOnce();
});

test.each(['websocket', 'polling'])(
  'over %s, an event comes before its answer, and a snapshot is written out once',
  async (transport) => {
    const { socket, outlet, peer } = await connectPair(transport);
    const toJSON = vi.fn(() => ({ title: '"Zoë"' }));
    const snapshot = { toJSON };
    takeOverRequests(socket, ({ id, data: [, seq] }) => {
      outlet.sendWithAnswer(encodeEvent('news', seq));
      outlet.answer(id, { ok: true, seq, ...(seq > 0 && { snapshot }) });
    });
    for (const seq of range(3)) {
      expect(await peer.ask('join', seq)).toEqual({
        ok: true,
        seq,
        ...(seq > 0 && { snapshot: { title: '"Zoë"' } }),
      });
      expect(peer.messages('news')).toEqual(range(seq + 1));
    }
    expect(toJSON).toHaveBeenCalledOnce();
  },
);

test('a socket.io with other insides stops the start', () => {
  checkInsides();
  expect(() => checkInsides({})).toThrow('Install socket.io 4.8');
});

test("nothing holds on to a socket's headers, its token or its own room", async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const { socket } = await connectPair('websocket');
  const dropped = [socket.request.headers, socket.request.rawHeaders, socket.handshake.auth].map(
    (part) => new WeakRef(part),
  );
  releaseHandshake(socket);
  await expect
    .poll(() => {
      collectGarbage();
      return dropped.filter((reference) => reference.deref()).length;
    })
    .toBe(0);
  expect(socket.nsp.adapter.rooms.size).toBe(0);
});

test.each(['websocket', 'polling'])(
  "over %s, every size arrives in order among socket.io's own",
  async (transport) => {
    const { socket, outlet, peer } = await connectPair(transport);
    // Either side of where a frame's length takes more bytes, and then enough to fill the system's buffers.
    const envelope = encodeEvent('news', '名').frame.length - 2;
    const lengths = [...range(5, 123), ...range(5, 65_533), 8_000_000, 30, 31, 32];
    const texts = lengths.map((length) => `名${'x'.repeat(length - envelope)}`);
    for (const text of texts) outlet.send(encodeEvent('news', text));
    await expect.poll(() => peer.heard.length).toBe(texts.length);
    for (const [index, text] of texts.entries()) {
      if (index % 3 === 0) socket.emit('news', text);
      else outlet[index % 3 === 1 ? 'sendWithAnswer' : 'send'](encodeEvent('news', text));
    }
    await expect.poll(() => peer.heard.length).toBe(2 * texts.length);
    expect(peer.messages('news').map((text) => texts.indexOf(text))).toEqual([
      ...texts.keys(),
      ...texts.keys(),
    ]);
  },
);
