import type { PersonId } from '../../../shared/room/people.js';
import { type EntryRow, rowOf } from '../rows.js';
import type { Append, RecordChange } from '../store.js';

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
