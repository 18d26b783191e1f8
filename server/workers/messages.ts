import type { Socket } from 'node:net';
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

/** Call before a connection is sent to another process. */
export function release(socket: Socket): Socket {
  // Node goes on reading until the other process confirms, and would throw away a request that came meanwhile.
  (socket as Socket & { _handle?: { readStop(): void } })._handle?.readStop();
  // With a server, Node would keep count of it in the other process, and wait for that at a stop.
  return Object.assign(socket, { server: null }).on('error', () => undefined);
}
