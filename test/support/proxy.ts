import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP proxy on loopback in front of a test's own server, to stand for a bad network. */
export async function startProxy(serverUrl: string, { websockets = true } = {}) {
  const pairs = new Set<{ near: Socket; far: Socket; up: boolean; down: boolean }>();
  let open = true;

  const server = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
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
  onTestFinished(() => {
    server.close();
    cut();
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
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
  };
}
