import { once } from 'node:events';
import { createServer } from 'node:http';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { encodeEvent } from '../../server/delivery/frames.js';
import { createSocketServer, PINGS } from '../../server/sockets/socket-server.js';
import { range } from '../../shared/lists.js';

// If one of these fails after an upgrade of socket.io or engine.io, server/sockets must follow it.

const REFUSAL = { code: 'forbidden', message: 'Not you.' };

/** The sockets alone, before an admission that lets in all but the unwelcome, and notes what happens. */
async function serve() {
  const inside = new Set();
  const admission = {
    admit: async (_caller, { unwelcome }, transport) =>
      unwelcome ? { ok: false, error: REFUSAL } : { ok: true, connection: { id: 'one', transport } },
    enter: (connection) => inside.add(connection),
    leave: (connection) => expect(inside.delete(connection)).toBe(true),
    dispatcher: { dispatch: vi.fn(({ transport }, { id }) => transport.answer(id, { ok: true })) },
  };
  const limits = { maxBacklogBytes: Number.POSITIVE_INFINITY, maxMessageBytes: 1000 };
  const sockets = createSocketServer(admission, { permits: () => true, isListed: () => false }, { limits });
  const http = createServer();
  const tcps = [];
  sockets.attach(http, '/socket.io');
  http.on('upgrade', (_request, tcp) => tcps.push(tcp));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    sockets.close();
    http.close();
  });
  const url = `http://127.0.0.1:${http.address().port}`;
  return { url, inside, tcps, dispatch: admission.dispatcher.dispatch };
}

function open(url: string, transports: string[], auth = {}) {
  const socket = io(url, { transports, auth, forceNew: true, reconnection: false });
  onTestFinished(() => void socket.disconnect());
  return socket;
}

async function connectPair(transports: string[]) {
  const server = await serve();
  const socket = open(server.url, transports);
  const news = [];
  socket.on('news', (message) => news.push(message));
  await once(socket, 'connect');
  await expect.poll(() => socket.io.engine.transport.name).toBe(transports.at(-1));
  await socket.emitWithAck('hello');
  const [{ transport }] = server.inside;
  return { ...server, socket, transport, news };
}

describe.each([[['websocket']], [['polling']], [['polling', 'websocket']]])('over %j', (transports) => {
  test('an event comes before its answer, in one write if it began as a websocket, and a snapshot is written out once', async () => {
    const { socket, transport, news, dispatch, tcps } = await connectPair(transports);
    const writes = tcps.map((tcp) => vi.spyOn(tcp, 'write'));
    const toJSON = vi.fn(() => ({ title: '"Zoë"' }));
    const snapshot = { toJSON };
    dispatch.mockImplementation((_connection, { id, data: [, seq] }) => {
      transport.sendWithAnswer(encodeEvent('news', seq));
      transport.answer(id, { ok: true, seq, snapshot });
    });
    for (const seq of range(3)) {
      expect(await socket.emitWithAck('join', seq)).toEqual({ ok: true, seq, snapshot: { title: '"Zoë"' } });
      expect(news).toEqual(range(seq + 1));
    }
    expect(toJSON).toHaveBeenCalledOnce();
    const isNews = ([bytes]) => String(bytes).includes('"news"') && String(bytes).includes('"snapshot"');
    expect(writes.flatMap(({ mock }) => mock.calls.filter(isNews))).toHaveLength(
      transports[0] === 'websocket' ? 3 : 0,
    );
  });

  test('every size arrives, in order', async () => {
    const { transport, news } = await connectPair(transports);
    // Either side of where a frame's length takes more bytes, and then enough to fill the system's buffers.
    const envelope = encodeEvent('news', '名').frame.length - 2;
    const lengths = [...range(5, 123), ...range(5, 65_533), 8_000_000, 30, 31, 32];
    const texts = lengths.map((length) => `名${'x'.repeat(length - envelope)}`);
    for (const [index, text] of texts.entries())
      transport[index % 2 ? 'sendWithAnswer' : 'send'](encodeEvent('news', text));
    await expect.poll(() => news.length).toBe(texts.length);
    expect(news.map((text) => texts.indexOf(text))).toEqual([...texts.keys()]);
  });

  test('a request may hold bytes, and a round trip is measured', async () => {
    const { socket, transport, dispatch } = await connectPair(transports);
    await socket.emitWithAck('file', { name: 'Zoë', bytes: Buffer.from([1, 2]) });
    expect(dispatch.mock.lastCall[1].data).toEqual(['file', { name: 'Zoë', bytes: Buffer.from([1, 2]) }]);
    await expect.poll(() => transport.measureRoundTrip() ?? transport.roundTripMs).toBeGreaterThan(0);
  });

  test('a refusal has its cause, and there is one namespace', async () => {
    const { url, inside } = await serve();
    const [refusal] = await once(open(url, transports, { unwelcome: true }), 'connect_error');
    expect(refusal).toMatchObject({ message: 'Not you.', data: REFUSAL });
    const [error] = await once(open(`${url}/other`, transports), 'connect_error');
    expect([error.message, inside.size]).toEqual(['Invalid namespace', 0]);
  });

  test.each([
    ['drop', true],
    ['dismiss', false],
  ])('after %s, whether the client would come back is %s', async (ending, comesBack) => {
    const { socket, transport, inside } = await connectPair(transports);
    transport[ending]();
    await once(socket, 'disconnect');
    expect([socket.active, inside.size]).toEqual([comesBack, 0]);
  });

  test('an event with a name that socket.io keeps for itself is a request like any other', async () => {
    const { socket, dispatch, inside } = await connectPair(transports);
    socket.io.engine.write('299["error"]');
    await socket.emitWithAck('request');
    expect([dispatch.mock.calls.map(([, { data }]) => data[0]), inside.size]).toEqual([
      ['hello', 'error', 'request'],
      1,
    ]);
  });

  test('a client that goes is let out', async () => {
    const { socket, inside } = await connectPair(transports);
    socket.disconnect();
    await expect.poll(() => inside.size).toBe(0);
  });
});

describe('a websocket with no client library', () => {
  async function openBare(url: string) {
    const websocket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
    onTestFinished(() => websocket.terminate());
    const heard = [];
    websocket.on('message', (data) => heard.push(String(data)));
    await once(websocket, 'message');
    async function say(text: string) {
      websocket.send(text);
      return String(await once(websocket, 'message').then(([data]) => data));
    }
    return { websocket, heard, say };
  }

  test('may leave and come in again, but is cut if it asks from outside', async () => {
    const { url, inside } = await serve();
    const { websocket, heard, say } = await openBare(url);
    expect(JSON.parse(heard[0].slice(1))).toMatchObject({ sid: expect.any(String), upgrades: [], ...PINGS });
    expect(await say('40')).toMatch(/^40{"sid":/);
    websocket.send('41');
    await expect.poll(() => inside.size).toBe(0);
    expect(await say('40{}')).toMatch(/^40{"sid":/);
    expect([await say('427["hello"]'), inside.size]).toEqual(['437[{"ok":true}]', 1]);
    websocket.send('41');
    await expect.poll(() => inside.size).toBe(0);
    websocket.send('428["hello"]');
    await once(websocket, 'close');
    expect(inside.size).toBe(0);
  });
});
