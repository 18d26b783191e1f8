// duelhall with the league, inside an app that writes down each result that it is told.
// With --careless it breaks its promise, to show that the checker can tell: it acknowledges first and writes later.
import cluster from 'node:cluster';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import express from 'express';
import { createDuelhallOn } from '../../dist/server/duelhall.js';
import { openStore } from '../../dist/server/store/open-store.js';
import { Primary } from '../../dist/server/workers/primary.js';
import { Worker } from '../../dist/server/workers/worker.js';
import { GAMES } from './legality.js';

const WRITE_DELAY_MS = 250;
/** So that kills fall between a result's telling and its confirmation. */
const APP_DELAY_MS = 100;

const text = { type: 'string' };
const options = {
  host: text,
  port: text,
  data: text,
  'database-url': text,
  results: text,
  workers: text,
  careless: { type: 'boolean' },
};

async function serve({ host, port, data, 'database-url': databaseUrl, results, careless }, worker) {
  const store = await (worker?.openStore({ data }) ?? openStore({ data, databaseUrl }, 'serving alone'));

  async function append(change) {
    void sleep(WRITE_DELAY_MS).then(() => store.append(change));
    return true;
  }

  async function onResult(result) {
    appendFileSync(results, `${JSON.stringify(result)}\n`);
    await sleep(APP_DELAY_MS);
  }

  const hall = await createDuelhallOn(
    careless ? { ...store, append } : store,
    { games: [...GAMES.values()], onResult },
    worker,
  );
  const server = createServer(express().use(hall.router));
  hall.attach(server);
  await once(server.listen(Number(port), host), 'listening');
  return `http://${host}:${server.address().port}`;
}

if (cluster.isWorker) {
  const worker = new Worker(() => process.exit());
  await worker.ready(await serve(await worker.settings(), worker));
  if (worker.isReplacement) console.error('A new worker is serving.');
} else {
  const settings = parseArgs({ options }).values;
  const plan = {
    count: Number(settings.workers),
    script: fileURLToPath(import.meta.url),
    settings,
    logger: console,
    onDeserted: () => process.exit(1),
  };
  console.log(await (settings.workers ? new Primary(plan).start() : serve(settings)));
}
