import { BUNDLED_GAMES } from '../games/index.js';
import type * as core from './duelhall.js';
import type { DuelhallOptions } from './options.js';
import * as standalone from './serve.js';

export { defineGame, type Game } from '../shared/room/define-game.js';
export type { Authenticate, User } from './base/identity.js';
export type { Limits } from './base/settings.js';
export type { Duelhall } from './duelhall.js';
export type { DuelhallOptions } from './options.js';
export type { RunningServer, ServeOptions } from './serve.js';
export type { GameResult } from './store/store.js';

// The one place on the server that names the bundled games.
const withBundled = <Options extends DuelhallOptions>(options: Options): Options => ({
  ...options,
  games: BUNDLED_GAMES.concat(options.games ?? []),
});

/** The service, to mount in an express app. */
export async function createDuelhall(options: DuelhallOptions = {}): Promise<core.Duelhall> {
  return (await import('./duelhall.js')).createDuelhall(withBundled(options));
}

/** Runs the whole service on an HTTP server of its own. */
export function serve(options: standalone.ServeOptions = {}): Promise<standalone.RunningServer> {
  return standalone.serve(withBundled(options));
}

export { BUNDLED_GAMES };
