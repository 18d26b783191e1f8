import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../dist/shared/lists.js';
import { median, quantile } from '../support/statistics.js';
import { temporaryFolder } from '../support/stores.js';
import { now } from './load-process.js';

const PAGE = Buffer.alloc(4096, 1);
const COMMITS = 200;
const PAUSE_MS = 20;

/** How long the disk takes to append a page and flush it, with nothing else running. */
export async function disk() {
  const folder = temporaryFolder();
  const file = openSync(join(folder.path, 'log'), 'w');
  const waits = [];
  for (const _ of range(COMMITS)) {
    await sleep(PAUSE_MS);
    const startedAt = now();
    writeSync(file, PAGE);
    fsyncSync(file);
    waits.push(now() - startedAt);
  }
  closeSync(file);
  folder.remove();
  return { commitP50: median(waits), commitP99: quantile(waits, 0.99) };
}
