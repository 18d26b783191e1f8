import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import open from 'open';
import { type RunningServer, serve } from '../../server/serve.js';
import type { Game } from '../../shared/room/define-game.js';

/** A server for this machine alone, which keeps nothing. */
export function serveLocally(games: Game[]): Promise<RunningServer> {
  const data = mkdtempSync(join(tmpdir(), 'duelhall-arena-'));
  process.once('exit', () => rmSync(data, { recursive: true, force: true }));
  return serve({
    host: '127.0.0.1',
    port: 0,
    data,
    games,
    limits: { maxCommandsPerSecond: Number.POSITIVE_INFINITY },
  });
}

/** Only for somebody at a terminal. With no browser to open, the printed link is enough. */
export async function openInBrowser(link: string): Promise<void> {
  if (process.stdout.isTTY) await open(link).catch(() => {});
}
