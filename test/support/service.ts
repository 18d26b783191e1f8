import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { BUNDLED_GAMES } from '../../games/index.js';
import { createDuelhallOn } from '../../server/duelhall.js';
import { openStore } from '../../server/store/open-store.js';
import type { Outage, Store } from '../../server/store/store.js';
import { scratchFolder } from './server.js';

/**
 * The service inside the test's own process, on real SQLite or at `databaseUrl`, and a loopback port. It ends with the test.
 * Replace a method of `store` to make it fail or wait; `sqlite` keeps the real ones.
 */
export async function startService({
  data = scratchFolder(),
  databaseUrl = '',
  path = '/',
  games = [],
  ...options
} = {}) {
  const sqlite = await openStore({ data, databaseUrl });
  const skipped = { ms: 0, outages: [] as Outage[], beats: 0 };
  const store: Store = {
    ...sqlite,
    async beat(toleranceMs, since) {
      const { now, outages } = await sqlite.beat(toleranceMs, since);
      skipped.beats += 1;
      return { now: now + skipped.ms, outages: [...outages, ...skipped.outages.splice(0)] };
    },
  };
  const logged: string[] = [];
  const logger = pino({ level: 'warn' }, { write: (line) => logged.push(line) });
  const hall = await createDuelhallOn(store, {
    logger,
    games: [...BUNDLED_GAMES, ...games],
    metrics: 'open',
    ...options,
  });
  const server = createServer(express().use(path, hall.router));
  hall.attach(server, path);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path.replace(/\/$/, '')}`;

  async function close() {
    server.close();
    await hall.close();
    server.closeAllConnections();
  }
  onTestFinished(close);

  return {
    url,
    data,
    store,
    sqlite,
    logged,
    close,
    /** Moves the store's clock on, as time that passed in service or as an outage. */
    async skip(ms: number, { outage = false } = {}) {
      const from = Date.now() + skipped.ms;
      if (outage) skipped.outages.push({ from, to: from + ms });
      skipped.ms += ms;
      const { beats } = skipped;
      await expect.poll(() => skipped.beats).toBeGreaterThan(beats);
    },
    get: (route: string) => fetch(url + route),
    json: async (route: string) => (await fetch(url + route)).json(),
    text: async (route: string) => (await fetch(url + route)).text(),
  };
}
