// duelhall with the league, inside an app that writes down each result that it is told.
// With --careless it breaks its promise, to show that the checker can tell: it acknowledges first and writes later.
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import express from 'express';
import { createDuelhallOn } from '../../dist/server/duelhall.js';
import { openStore } from '../../dist/server/store/open-store.js';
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
  careless: { type: 'boolean' },
};
const { host, port, data, 'database-url': databaseUrl, results, careless } = parseArgs({ options }).values;
const store = await openStore({ data, databaseUrl });

async function append(change) {
  void sleep(WRITE_DELAY_MS).then(() => store.append(change));
  return true;
}

async function onResult(result) {
  appendFileSync(results, `${JSON.stringify(result)}\n`);
  await sleep(APP_DELAY_MS);
}

const hall = await createDuelhallOn(careless ? { ...store, append } : store, {
  games: [...GAMES.values()],
  onResult,
});
const server = createServer(express().use(hall.router));
hall.attach(server);
await once(server.listen(Number(port), host), 'listening');
console.log(`http://${host}:${server.address().port}`);
