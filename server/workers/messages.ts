import type { Reply } from '../base/calls.js';
import type { Signal } from '../store/store.js';

/** How often a worker shows that it has not frozen. */
export const PULSE_MS = 1000;

/** What a worker asks of the primary: one of the part's functions, and its values. */
export type Request = [part: 'primary' | 'hub' | 'store' | 'sql', name: string, values: unknown[]];

/** Comes with a connection, and the request that has been read from it. */
export interface HandOver {
  kind: 'connection';
  worker: number;
  request: Buffer;
}

export type ToWorker = { kind: 'news'; replies: Reply[]; signals: Signal[] } | { kind: 'stop' } | HandOver;
