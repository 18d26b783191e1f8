import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { serverProcess } from '../../scripts/server-process.js';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'duelhall-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built server as a process of its own, with a data folder of its own. It ends with the test. */
export async function spawnServer({ flags = [] as string[], env = {} } = {}) {
  const data = scratchFolder();
  const server = Object.assign(serverProcess({ flags: ['--data', data, ...flags], env }), { data });
  onTestFinished(() => server.kill());
  await server.start();
  return server;
}
