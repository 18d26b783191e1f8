import { isDeepStrictEqual } from 'node:util';
import { delayFor } from '../../shared/room/decide.js';
import { entriesOf, indexOf, stateAfter } from '../rooms/room-log.js';
import { TOLERANCE_MS } from '../store/outages.js';
import type { Entry, Store } from '../store/store.js';
import type { RoomLine } from './format.js';

/** Rooms written together share a commit. */
const AT_ONCE = 50;

export interface ImportReport {
  added: number;
  /** Here already, and brought up to the backup. */
  extended: number;
  /** Here already, with all that the backup has. */
  unchanged: number;
  /** Here already with another history, and left alone. */
  conflicts: string[];
}

/** The time between a backup and its import is an outage, so a running clock loses none of it. */
function resumed({ entries, servedMs }: RoomLine, now: number): Entry[] {
  const state = stateAfter(null, entries);
  const delay = delayFor(state, now - state.at - servedMs);
  return delay ? [...entries, ...entriesOf([delay], now)] : entries;
}

async function importRoom(
  store: Store,
  room: RoomLine,
  now: number,
): Promise<'added' | 'extended' | 'unchanged' | 'conflict'> {
  const { code, names, receipt } = room;
  const entries = resumed(room, now);
  const index = indexOf(stateAfter(null, entries));
  const here = await store.read(code, 0);
  if (!here)
    return (await store.create({ code, entries, names, index, receipt })) === code ? 'added' : 'conflict';

  const after = here.entries.length;
  const shared = Math.min(after, room.entries.length);
  if (!isDeepStrictEqual(here.entries.slice(0, shared), room.entries.slice(0, shared))) return 'conflict';
  if (after >= room.entries.length) return 'unchanged';
  const erased = Object.fromEntries(Object.keys(here.names).map((person) => [person, null]));
  const append = { code, after, entries: entries.slice(after), names: { ...erased, ...names }, index };
  return (await store.append(append)) ? 'extended' : 'conflict';
}

/** Never overwrites an event, so it is safe to run twice, or beside a running server. */
export async function importRooms(store: Store, rooms: AsyncIterable<RoomLine>): Promise<ImportReport> {
  const report: ImportReport = { added: 0, extended: 0, unchanged: 0, conflicts: [] };
  const batch: RoomLine[] = [];
  async function flush(): Promise<void> {
    // The beat also makes the wait for the first server an outage.
    const { now } = await store.beat(TOLERANCE_MS, Number.MAX_SAFE_INTEGER);
    await Promise.all(
      batch.splice(0).map(async (room) => {
        const outcome = await importRoom(store, room, now);
        if (outcome === 'conflict') report.conflicts.push(room.code);
        else report[outcome] += 1;
      }),
    );
  }
  for await (const room of rooms) if (batch.push(room) === AT_ONCE) await flush();
  await flush();
  return report;
}
