import type { Messages } from '../../shared/protocol/messages.js';
import type { Status } from '../../shared/room/game.js';
import type { Names, PersonId } from '../../shared/room/people.js';
import type { Effect, Seal } from '../../shared/room/referee.js';
import type { RoomEvent } from '../../shared/room/state.js';

/** How a game of two sides ended, as an embedding app is told. */
export interface GameResult {
  /** The same each time that this result is told. */
  key: string;
  room: string;
  game: string;
  gameNumber: number;
  /** `person` is null for the computer, and `user` is the app's id for them, if it gave one. */
  players: { person: PersonId | null; user: string | null; score: number }[];
}

/** A game that changes two ratings. */
export interface RatedGame {
  gameNumber: number;
  beganAt?: number;
  at: number;
  sides: { person: PersonId; score: number }[];
}

export type OwedEffect =
  | Effect
  | { key: string; type: 'erase_room' }
  | { key: string; type: 'record_result'; result: GameResult }
  | ({ key: string; type: 'rate_game' } & RatedGame);

/** What only the servers know of an event. */
export interface Notes {
  /** The app's ids of people who take part from here on. */
  users?: Record<PersonId, string>;
  /** Owed from here on, whatever becomes of the state. */
  effects?: OwedEffect[];
}

/** The deadline of a room that owes an effect: it is always due. */
export const OWING = 0;

/** One line of a room's log. */
export interface Entry {
  event: RoomEvent;
  /** The event, if it has been written out already: once does for the store and the wire. */
  json?: string;
  seal?: Seal | Seal[];
  notes?: Notes;
  /** The idempotency key, on the last event of a command: who sent it, and its id. */
  receipt?: string;
}

/** Facts derived from the log, stored so that rooms can be found without loading them. */
export interface RoomIndex {
  /** A hidden room is half imported or half erased, and can't be read. */
  status: Status | 'hidden';
  listed: boolean;
  /** Whether anything has been played in it. If not, it expires. */
  played: boolean;
  deadline: number | null;
  updatedAt: number;
}

/** One finished game in one person's record. It holds no name. */
export interface GameRow {
  person: PersonId;
  game: string;
  gameNumber: number;
  beganAt: number;
  at: number;
  opponent: PersonId | null;
  feat: string | null;
  /** The rest of a `PastGame`, as JSON. */
  details: string;
}

/** What a commit changes in its people's records. A game that began before a person was forgotten is passed over. */
export interface RecordChange {
  ended: GameRow[];
  /** Who has this room in play from now on. */
  joined: PersonId[];
  /** Who no longer has, or null for all but `joined`. */
  left: PersonId[] | null;
  /** Whether the room's earlier games are still to be recorded, if that changes. */
  isUnrecorded?: boolean;
}

export interface Append {
  code: string;
  /** The length of the log that these entries follow. */
  after: number;
  entries: Entry[];
  /** Null erases a name. */
  names: Record<PersonId, string | null>;
  index: RoomIndex;
  record?: RecordChange;
}

export interface Creation extends Omit<Append, 'after'> {
  /** The idempotency key: who asked for the room, and their id for the request, if they gave one. */
  receipt: string | null;
  /** The ids of seeks that this room answers. Unless all of them are still waiting, nothing is made. */
  seeks?: string[];
}

export interface StoredRoom {
  entries: Entry[];
  names: Names;
  /** These are not yet all the entries that were asked for. */
  more?: true;
}

/** The most that one step reads, writes or erases, so that a long log holds up no move. One entry may exceed it. */
export const STEP = { entries: 250, bytes: 128_000 } as const;
/** How long an operator's command leaves the store alone after a step. A server that waits for it asks this often. */
export const BETWEEN_STEPS_MS = 12;

export interface CatalogueEntry {
  code: string;
  receipt: string | null;
  deadline: number | null;
}

/** `maker` and `source` are from its trace, if it has one. */
export interface ListedRoom {
  code: string;
  maker: PersonId | null;
  source: string | null;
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

export const OUTAGES_KEPT_MS = 30 * 24 * 60 * 60_000;

export interface Expiry {
  /** Rooms whose last event is older than these times go. */
  unplayedBefore: number;
  finishedBefore: number;
  /** Rooms that somebody is in. */
  except: string[];
  limit: number;
}

/** A server, which may have its process to itself; or an operator's command, which may insist that the store is there already. */
export type StoreUse = 'serving' | 'serving alone' | 'visiting' | 'existing';

export type SqlValue = string | number | null;

/** One statement at a time, in the SQL that both databases speak, with `$1` for a value and `duelhall.` before a table. */
export interface Sql {
  rows<Row>(text: string, ...values: SqlValue[]): Promise<Row[]>;
  /** Gives how many rows it changed. */
  run(text: string, ...values: SqlValue[]): Promise<number>;
  /** As `run`, for a deletion of which no copy should linger in the store's files. */
  purge(text: string, ...values: SqlValue[]): Promise<number>;
  /** Ends a SELECT that passes over the rows which another server is writing. */
  skipLocked: string;
}

/** Every write is durable, and whole or not at all, before its promise resolves. Failures are StoreErrors. */
export interface Store {
  /** Only for a store that several servers can share. */
  peers?: Peers;
  /** For the tables in `people/` and `oversight.ts`. */
  sql: Sql;
  /** Gives the room's code, which is an earlier one if the idempotency key is known, or null if the code or a seek is taken. */
  create(creation: Creation): Promise<string | null>;
  /** A compare-and-set: false, with nothing written, unless the log is exactly `after` long. */
  append(append: Append): Promise<boolean>;
  /** One step of the entries after `since` and up to `until`, with all the names. Null for no such room. */
  read(code: string, since: number, until?: number): Promise<StoredRoom | null>;
  /** Hides a room at once, and erases it in steps. `expire` finishes what a killed process left. */
  remove(code: string): Promise<void>;
  /** As `remove`, but only if the room is hidden. */
  removeHidden(code: string): Promise<void>;
  /** The rooms with a deadline at or before this time. With `lateBy`, one that another server has open counts only if it was due by then. */
  due(time: number, lateBy?: number): Promise<string[]>;
  /** Listed rooms that aren't finished and have been active since then, the most recent first. */
  listed(limit: number, since: number): Promise<ListedRoom[]>;
  /** Says that a server is alive. A silence longer than `toleranceMs` before it becomes an outage. */
  beat(toleranceMs: number, outagesSince: number): Promise<Heartbeat>;
  /** The last beat and every outage before it, without beating. */
  lastBeat(): Promise<Heartbeat | null>;
  /** How long each of these rooms' logs is. One that doesn't exist is left out. */
  lengths(codes: string[]): Promise<Record<string, number>>;
  /** A page of all the rooms, in the order of their codes. */
  catalogue(after: string, limit: number): Promise<CatalogueEntry[]>;
  /** Erases old rooms in which nothing is due, and says how many. */
  expire(expiry: Expiry): Promise<number>;
  /** The whole store as it is now, to read while servers go on. Close it soon. */
  snapshot(): Promise<Store>;
  close(): Promise<void>;
}

/** A log, a step at a time. If the room is gone, it ends without a last step: one that has no `more`. */
export async function* readSteps(
  store: Store,
  code: string,
  since = 0,
  until?: number,
): AsyncGenerator<StoredRoom> {
  for (let seq = since; ; ) {
    const step = await store.read(code, seq, until);
    if (step) yield step;
    if (!step?.more) return;
    seq += step.entries.length;
  }
}

/** For an operator's command, whose process has no moves to hold up. */
export async function readWhole(store: Store, code: string): Promise<StoredRoom | null> {
  const entries: Entry[] = [];
  for await (const step of readSteps(store, code)) {
    entries.push(...step.entries);
    if (!step.more) return { entries, names: step.names };
  }
  return null;
}

/** As JSON, so that any id a client makes up survives the database's text type. */
export function idempotencyKeyOf(sender: PersonId, id: string): string {
  return `${sender}:${JSON.stringify(id)}`;
}

export function senderOf(idempotencyKey: string): PersonId {
  return idempotencyKey.slice(0, idempotencyKey.indexOf(':'));
}

export function newerFormat(found: number, known: number): Error {
  return new Error(
    `it has format ${found}, and this duelhall reads formats up to ${known}. Upgrade duelhall`,
  );
}

/** A silence longer than this is an outage: the store was away, or every server was stopped or frozen. */
export const TOLERANCE_MS = 2000;

/** How often each server says who is connected to it. */
export const REPORT_MS = 1000;
/** A server that has said nothing for this long has failed. Nor does this one know the present after so long without news. */
export const SILENCE_MS = 2500;

/** How much of the time since then was outage. `outages` are in order. */
export function lostSince(outages: readonly Outage[], time: number): number {
  let lost = 0;
  for (let index = outages.length - 1; index >= 0; index--) {
    const { from, to } = outages[index] as Outage;
    if (to <= time) break;
    lost += to - Math.max(from, time);
  }
  return lost;
}

/** A hint from another server. It may be lost. */
export type Signal =
  | { kind: 'length'; room: string /** Null for a deleted room. */; seq: number | null }
  | {
      kind: 'entries';
      room: string;
      after: number /** Committed, with no change of names. */;
      entries: Entry[];
    }
  | { kind: 'reaction'; room: string; message: Messages['room:reaction'] };

/** Who is in one room on one server. */
export interface Report {
  watchers: number;
  /** The host and the players who are there, or in a room that this one made. */
  members: PersonId[];
}

/** The rooms that one server cares about. */
export interface Interest {
  /** Those in its memory. */
  rooms: string[];
  /** The rooms that made them. */
  families: string[];
  /** Who is in each of either kind, if anybody is. */
  reports: Record<string, Report>;
}

/** What the other servers last said of some rooms. */
export interface News {
  /** Each that was heard in the last minute, and how long ago. */
  servers: { id: string; silentMs: number }[];
  reports: { room: string; server: string; report: Report }[];
}

/** The other servers on the same store. A server hears only of the rooms that it follows, so others cost it nothing. */
export interface Peers {
  /** Hears of each append by another server, and of what they `tell`. */
  listen(hear: (signal: Signal) => void): void;
  tell(signal: Signal): Promise<void>;
  /** Every append past the `length` that this gives is signalled. Null if the room is gone. */
  follow(room: string, family: string | null): Promise<News & { length: number | null }>;
  /** Call each second. It follows these rooms and no others. */
  exchange(own: Interest): Promise<News>;
}

/** The signal for an append. Names are left to be read, and so is a room that is still being imported. */
export function signalOf({ code: room, after, entries, names, index }: Append): Signal {
  return Object.keys(names).length === 0 && index.status !== 'hidden'
    ? { kind: 'entries', room, after, entries }
    : { kind: 'length', room, seq: after + entries.length };
}
