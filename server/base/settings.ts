import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/messages.js';
import { UserError } from './errors.js';

export const DEFAULT_PORT = 3000;
export const DEFAULT_DATA_FOLDER = 'duelhall-data';
export const DATABASE_FILE = 'duelhall.sqlite';
export const LOCK_FILE = 'server.lock';
export const BACKUP_FORMAT = 'duelhall-backup';
/** Whatever was acknowledged is stored, so a store that hangs needn't be waited for. */
export const STOP_WITHIN_MS = 4500;

const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('duelhall/package.json'));

/** A file that the build made, found the same way from the sources under test and from an installed package. */
export function builtPath(path: string): string {
  return join(PACKAGE_FOLDER, 'dist', path);
}

const MEGABYTE = 1_000_000;

/** Every limit, with its default and what it counts. Each is also a flag and an environment variable. */
export const LIMITS = {
  maxMessageBytes: [MAX_MESSAGE_BYTES, 'bytes in one request'],
  maxSockets: [10_000, 'sockets and event streams on this server'],
  maxSocketsPerAddress: [3000, 'sockets and event streams from one address'],
  maxRoomsInMemory: [20_000, 'rooms in use on this server, past which none are made'],
  maxRoomsPerSocket: [1000, 'rooms that one socket has joined'],
  maxRoomsPerMinute: [600, 'rooms that one address makes in a minute'],
  maxCommandsPerSecond: [300, 'commands from one person in a second'],
  maxRequestsPerSecond: [1000, 'requests of any kind on one socket in a second'],
  maxGuessesPerMinute: [300, 'unknown room codes from one address in a minute'],
  maxLogEvents: [100_000, "events in a room's log"],
  maxLogBytes: [64 * MEGABYTE, "bytes in a room's log"],
  maxBytesPerDay: [500 * MEGABYTE, 'bytes that one address adds to the store in a day'],
  maxThinkMs: [2000, 'milliseconds for one move of the computer'],
  maxBacklogBytes: [16 * MEGABYTE, 'unsent bytes for one socket or stream, past which it is dropped'],
  keepUnplayedDays: [7, 'days that an unused room with no play in it is kept'],
  keepFinishedDays: [Number.POSITIVE_INFINITY, 'days that an unused finished room is kept'],
  keepAddressDays: [14, "days that a room's maker's address, a report and an operator's act are kept"],
} as const satisfies Record<string, readonly [number, string]>;

export type Limits = Record<keyof typeof LIMITS, number>;

export function flagOf(limit: string): string {
  return `--${limit.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export function limitsWith(changes: Partial<Limits> = {}): Limits {
  const entries = Object.entries(LIMITS).map(([name, [fallback]]) => {
    const value = changes[name as keyof Limits] ?? fallback;
    if (!(value > 0)) throw new UserError(`The limit ${name} must be above 0, not ${value}.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}
