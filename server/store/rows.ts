import type { Names } from '../../shared/room/people.js';
import type { Entry, StoredRoom } from './store.js';

/** An entry as both databases keep it. JSON text holds any string, even with a NUL or half a character. */
export type EntryRow = [event: string, seal: string | null, receipt: string | null];

export interface RoomRows {
  entries: EntryRow[];
  names: Names;
}

export function rowOf({ event, seal, receipt }: Entry): EntryRow {
  return [JSON.stringify(event), seal ? JSON.stringify(seal) : null, receipt ?? null];
}

/** A damaged row throws a plain error, not a StoreError: trying again would not help. */
export function roomOf(rows: RoomRows | null): StoredRoom | null {
  const entryOf = ([event, seal, receipt]: EntryRow): Entry => ({
    event: JSON.parse(event),
    ...(seal && { seal: JSON.parse(seal) }),
    ...(receipt && { receipt }),
  });
  return rows && { entries: rows.entries.map(entryOf), names: rows.names };
}
