import type { Logger } from 'pino';
import type { Refusal } from '../shared/protocol/answers.js';
import { refuseFor } from '../shared/protocol/refusals.js';
import type { Game } from '../shared/room/define-game.js';
import { StoreError, UnopenableRoom } from './base/errors.js';
import type { Metrics } from './base/metrics.js';
import type { EventLoopPauses, Scheduler } from './base/scheduler.js';
import type { Limits } from './base/settings.js';
import type { FamilyPresence, RemotePresence } from './cluster/presence.js';
import type { StoreClock } from './cluster/store-clock.js';
import type { StorageQuota } from './store/storage-quota.js';
import type { GameResult, Store } from './store/store.js';
import type { ThinkingPool } from './threads/thinking-pool.js';

/** What one server's parts share. */
export interface Services {
  games: ReadonlyMap<string, Game>;
  onResult: ((result: GameResult) => unknown) | undefined;
  store: Store;
  clock: StoreClock;
  remotePresence: RemotePresence;
  familyPresence: FamilyPresence;
  storageQuota: StorageQuota;
  scheduler: Scheduler;
  pauses: EventLoopPauses;
  thinkers: ThinkingPool;
  limits: Limits;
  /** Kept only if somebody may read them. */
  metrics: Metrics | undefined;
  logger: Logger;
}

export function reportFailure(error: unknown, task: string, { clock, logger }: Services): void {
  if (error instanceof StoreError) clock.noteFailure(error);
  else logger.error({ err: error, task }, 'A task failed');
}

/** What a client is told of an error in serving it. The cause goes to the log. */
export function refusalFor(error: unknown, request: string, services: Services): Refusal {
  if (error instanceof UnopenableRoom) return error.refusal;
  reportFailure(error, request, services);
  return error instanceof StoreError
    ? refuseFor('unavailable', 'store_unavailable')
    : refuseFor('internal', 'server_failed');
}
