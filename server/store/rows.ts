import type { Names, PersonId } from '../../shared/room/people.js';
import type { Append, Entry, RecordChange, StoredRoom } from './store.js';

/** An entry as both databases keep it. JSON text holds any string, even with a NUL or half a character. The notes are inside the seal. */
export type EntryRow = [event: string, seal: string | null, receipt: string | null];

export interface RoomRows {
  entries: EntryRow[];
  names: Names;
  /** The number of the last entry that was asked for, and exists. */
  end: number;
}

export function rowOf({ event, json, seal, notes, receipt }: Entry): EntryRow {
  return [
    json ?? JSON.stringify(event),
    seal || notes ? JSON.stringify({ ...(Array.isArray(seal) ? { seals: seal } : seal), notes }) : null,
    receipt ?? null,
  ];
}

/** A damaged row throws a plain error, not a StoreError: trying again would not help. */
export function entryOf([event, sealed, receipt]: EntryRow): Entry {
  const { notes, seals, ...seal } = JSON.parse(sealed ?? '{}');
  return {
    event: JSON.parse(event),
    ...('key' in seal && { seal }),
    ...(seals && { seal: seals }),
    ...(notes && { notes }),
    ...(receipt && { receipt }),
  };
}

export function roomOf(rows: RoomRows | null, since: number): StoredRoom | null {
  if (!rows) return null;
  const { entries, names, end } = rows;
  const more = since + entries.length < end;
  if (more && entries.length === 0) throw new Error(`The log has no entry ${since + 1}`);
  return { entries: entries.map(entryOf), names, ...(more && { more }) };
}

/** An `Append` as it crosses to SQLite's thread. A tuple costs less to copy. */
export type FlatAppend = [
  code: string,
  after: number,
  rows: EntryRow[],
  status: string,
  listed: number,
  played: number,
  deadline: number | null,
  updatedAt: number,
  names?: [PersonId, string | null][],
  record?: RecordChange,
];

export function flatten({ code, after, entries, index, names, record }: Append): FlatAppend {
  const { status, listed, played, deadline, updatedAt } = index;
  const changes = Object.entries(names);
  return [
    code,
    after,
    entries.map(rowOf),
    status,
    Number(listed),
    Number(played),
    deadline,
    updatedAt,
    changes.length > 0 ? changes : undefined,
    record,
  ];
}
