import { LRUCache } from 'lru-cache';
import type { Refusal } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { RateLimiter } from '../base/rate-limiter.js';
import type { Entry } from './store.js';

const DAY_MS = 24 * 60 * 60_000;
/** About what a row and its indexes take, beside the entry itself. */
const ROW_BYTES = 100;
/** The end of a quota is kept for changes as small as a move, so that the games in play can be finished. */
const KEPT_FOR_MOVES = 0.2;
const MOVE_BYTES = 2000;
const PAYERS_REMEMBERED = 50_000;

const TOO_MUCH_STORED = refuseFor('forbidden', 'too_much_stored');

export function bytesOf(entries: Entry[]): number {
  return entries.reduce(
    (sum, { event, json, seal }) =>
      sum +
      ROW_BYTES +
      Buffer.byteLength(json ?? JSON.stringify(event)) +
      (seal ? JSON.stringify(seal).length : 0),
    0,
  );
}

/** Limits the bytes that one address adds to the store in a day. */
export class StorageQuota {
  private readonly bytes: RateLimiter;
  /** By room, its host's address, which pays for what the room and the rooms that it makes do by themselves. */
  private readonly payers = new LRUCache<string, string>({ max: PAYERS_REMEMBERED });

  constructor(private readonly bytesPerDay: number) {
    this.bytes = new RateLimiter(bytesPerDay, DAY_MS / bytesPerDay);
  }

  /** With no `bytes`, for a new room. */
  refuse(address: string, bytes = Number.POSITIVE_INFINITY): Refusal | null {
    const keptBytes = bytes > MOVE_BYTES ? KEPT_FOR_MOVES * this.bytesPerDay : 0;
    return this.bytes.left(address) < keptBytes ? TOO_MUCH_STORED : null;
  }

  notePayer(room: string, address: string): void {
    this.payers.set(room, address);
  }

  /** With no `address`, the room's payer is charged. */
  charge(room: string, entries: Entry[], address = this.payers.get(room)): void {
    if (address !== undefined) this.bytes.charge(address, bytesOf(entries));
  }
}
