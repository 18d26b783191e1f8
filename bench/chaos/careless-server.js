// A duelhall that breaks its promise, to show that the checker can tell: it acknowledges first and writes later.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import express from 'express';
import { createDuelhallOn } from '../../dist/server/duelhall.js';
import { openStore } from '../../dist/server/store/open-store.js';

const WRITE_DELAY_MS = 250;

const text = { type: 'string' };
const { host, port, data } = parseArgs({ options: { host: text, port: text, data: text } }).values;
const store = await openStore({ data });

async function append(change) {
  void sleep(WRITE_DELAY_MS).then(() => store.append(change));
  return true;
}

const hall = await createDuelhallOn({ ...store, append }, {});
const server = createServer(express().use(hall.router));
hall.attach(server);
await once(server.listen(Number(port), host), 'listening');
console.log(`http://${host}:${server.address().port}`);
