import type { Status } from '../../shared/room/game.js';
import type { Names, PersonId } from '../../shared/room/people.js';
import type { Seal } from '../../shared/room/referee.js';
import type { RoomEvent } from '../../shared/room/state.js';

/** One line of a room's log. */
export interface Entry {
  event: RoomEvent;
  seal?: Seal;
  /** On the last event of a command: who sent it, and its id. */
  receipt?: string;
}

/** Facts derived from the log, stored so that rooms can be found without loading them. */
export interface RoomIndex {
  status: Status;
  listed: boolean;
  deadline: number | null;
  updatedAt: number;
}

export interface Append {
  code: string;
  /** The length of the log that these entries follow. */
  after: number;
  entries: Entry[];
  /** Null erases a name. */
  names: Record<PersonId, string | null>;
  index: RoomIndex;
}

export interface Creation extends Omit<Append, 'after'> {
  /** Who asked for the room, and their id for the request, if they gave one. */
  receipt: string | null;
}

export interface StoredRoom {
  entries: Entry[];
  names: Names;
}

/** A time when no server was beating. */
export interface Outage {
  from: number;
  to: number;
}

export interface Heartbeat {
  /** The store's clock, which never goes back. */
  now: number;
  /** Those that ended after `outagesSince`. */
  outages: Outage[];
}

/** Every write is durable, and whole or not at all, before its promise resolves. Failures are StoreErrors. */
export interface Store {
  /** Gives the room's code, which is an earlier one if the receipt is known, or null if the code is taken. */
  create(creation: Creation): Promise<string | null>;
  /** A compare-and-set: false, with nothing written, unless the log is exactly `after` long. */
  append(append: Append): Promise<boolean>;
  /** The entries after `since`, with all the names. Null for no such room. */
  read(code: string, since: number): Promise<StoredRoom | null>;
  /** Erases a room with every name in it. */
  remove(code: string): Promise<void>;
  /** The rooms with a deadline at or before this time. */
  due(time: number): Promise<string[]>;
  /** Listed rooms that aren't finished, the most recently active first. */
  listed(limit: number): Promise<string[]>;
  /** Says that a server is alive. A silence longer than `toleranceMs` before it becomes an outage. */
  beat(toleranceMs: number, outagesSince: number): Promise<Heartbeat>;
  close(): Promise<void>;
}

/** As JSON, so that any id a client makes up survives the database's text type. */
export function receiptOf(sender: PersonId, id: string): string {
  return `${sender}:${JSON.stringify(id)}`;
}
