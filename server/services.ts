import type { Logger } from 'pino';
import type { Limits } from './limits.js';
import type { Metrics } from './metrics.js';
import type { Elsewhere } from './rooms/elsewhere.js';
import type { Slicer } from './rooms/slicer.js';
import type { Stalls } from './rooms/stalls.js';
import type { StoreClock } from './rooms/store-clock.js';
import type { Store } from './store/store.js';
import type { ThinkingPool } from './threads/thinking-pool.js';

/** What one server's parts share. */
export interface Services {
  store: Store;
  clock: StoreClock;
  elsewhere: Elsewhere;
  slicer: Slicer;
  stalls: Stalls;
  thinkers: ThinkingPool;
  limits: Limits;
  metrics: Metrics;
  logger: Logger;
}
