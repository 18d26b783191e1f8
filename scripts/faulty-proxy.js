import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** What a filter may do with a websocket's opening. */
const FILTERS = {
  refuse: (near) => near.destroy(),
  ignore: () => undefined,
  acceptAndClose(near, opening) {
    const key = /^sec-websocket-key: (\S+)/im.exec(opening)[1];
    const accept = createHash('sha1').update(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`).digest('base64');
    near.end(
      `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
    );
  },
};

/**
 * A TCP proxy on loopback that stands for a bad network. `targetUrl` gives the server for each new connection.
 * `filter` names one of FILTERS, and `delayMs` holds up what goes each way.
 */
export async function faultyProxy(targetUrl, { filter, delayMs = 0 } = {}) {
  const pass = (chunk, to) => (delayMs > 0 ? setTimeout(() => to.write(chunk), delayMs) : to.write(chunk));
  const pairs = new Set();
  let open = true;
  let answers = true;

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(targetUrl()).port), host: '127.0.0.1', noDelay: true });
    const pair = { near, far, up: answers, down: answers };
    const end = () => {
      near.destroy();
      far.destroy();
      pairs.delete(pair);
    };
    pairs.add(pair);
    near.on('data', (chunk) => {
      if (filter && /^upgrade: websocket/im.test(String(chunk))) FILTERS[filter](near, String(chunk));
      else if (pair.up) pass(chunk, far);
    });
    far.on('data', (chunk) => pair.down && pass(chunk, near));
    near.on('error', end).on('close', () => pair.up && end());
    far.on('error', end).on('close', () => pair.down && near.end());
    if (!open) end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    for (const { near, far } of pairs) for (const socket of [near, far]) socket.destroy();
    pairs.clear();
  }

  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    /** Ends the connections that are open now. */
    cut,
    /** On the connections that are open now, requests still arrive but nothing comes back. */
    loseAnswers() {
      for (const pair of pairs) pair.down = false;
    },
    /** The connections that are open now look alive and carry nothing, as when a phone sleeps. */
    goSilent() {
      for (const pair of pairs) Object.assign(pair, { up: false, down: false });
    },
    goOffline() {
      open = false;
      cut();
    },
    /** Until `goOnline`, it accepts connections and never answers them, not even afterwards. */
    hang() {
      answers = false;
      cut();
    },
    /** How many clients are still waiting on a connection that carries nothing. */
    unanswered: () => [...pairs].filter(({ up, near }) => !up && !near.destroyed).length,
    goOnline() {
      open = true;
      answers = true;
    },
    close() {
      server.close();
      cut();
    },
  };
}
