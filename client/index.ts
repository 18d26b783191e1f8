import { BUNDLED_FOLDS } from '../games/folds.js';
import type { Fold } from '../shared/room/game.js';
import { Hall as AnyHall } from './hall.js';
import type { LinkOptions } from './link.js';

export type {} from '../games/folds.js';
export { playAsBot, sitAnywhere } from '../games/labyrinth/player.js';
export { RefusedError } from '../shared/protocol/answers.js';
export type { LinkStatus as ConnectionStatus } from './link.js';
export { newSecret } from './link.js';
export type { LiveRoom } from './live-room.js';

export interface ConnectOptions extends LinkOptions {
  /** More games to fold here. For any other game, the server sends the whole state with each event. */
  games?: readonly (Fold & { name: string })[];
}

export class Hall extends AnyHall {
  constructor(url: string, { games = [], ...options }: ConnectOptions = {}) {
    super(url, { ...BUNDLED_FOLDS, ...Object.fromEntries(games.map((game) => [game.name, game])) }, options);
  }
}

/** `url` is the service's address, with its path if it has one. */
export function connect(url: string, options?: ConnectOptions): Hall {
  return new Hall(url, options);
}
