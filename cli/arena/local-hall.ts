import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import open from 'open';
import type { LiveRoom } from '../../client/index.js';
import { type RunningServer, serve } from '../../server/serve.js';
import type { Game } from '../../shared/room/define-game.js';
import { opponentOf, type Sent, type Side } from './arena-game.js';
import type { GameRecord } from './contest.js';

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

/** The surrender with which a program that lost by a fault ends its game in a room, if there is one. */
export function surrenderIn({ winner, fault }: Pick<GameRecord, 'winner' | 'fault'>): Sent[] {
  const command = { type: 'surrender', fault: fault?.reason };
  return fault && winner ? [{ side: opponentOf(winner), command }] : [];
}

export async function sendAll(rooms: Record<Side, LiveRoom>, commands: Sent[]): Promise<void> {
  for (const { side, command } of commands) await rooms[side].send(command as never);
}
