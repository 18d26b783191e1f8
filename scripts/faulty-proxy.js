import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on loopback that stands for a bad network. `targetUrl` gives the server for each new connection. */
export async function faultyProxy(targetUrl, { websockets = true } = {}) {
  const pairs = new Set();
  let open = true;

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(targetUrl()).port), host: '127.0.0.1', noDelay: true });
    const pair = { near, far, up: true, down: true };
    const end = () => {
      near.destroy();
      far.destroy();
      pairs.delete(pair);
    };
    pairs.add(pair);
    near.on('data', (chunk) => {
      if (!websockets && /^upgrade: websocket/im.test(String(chunk))) end();
      else if (pair.up) far.write(chunk);
    });
    far.on('data', (chunk) => pair.down && near.write(chunk));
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
    goOnline() {
      open = true;
    },
    close() {
      server.close();
      cut();
    },
  };
}
