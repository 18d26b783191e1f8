import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { deadlineOf, delayFor } from '../../shared/room/decide.js';
import type { RoomState } from '../../shared/room/state.js';
import { entriesOf, indexRowOf, stateAfter } from '../rooms/room-log.js';
import { TOLERANCE_MS } from '../store/outages.js';
import { BETWEEN_STEPS_MS, type Entry, type RoomIndex, readWhole, STEP, type Store } from '../store/store.js';
import type { RoomLine } from './format.js';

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

type Outcome = 'added' | 'extended' | 'unchanged' | 'conflict';

/** The share of one step that an entry takes. */
function weightOf(entry: Entry): number {
  return Math.max(1 / STEP.entries, JSON.stringify(entry).length / STEP.bytes);
}

/** Cuts a log into steps. `mayCut` is asked of the state between two commits. */
function* stepsOf(
  start: RoomState | null,
  entries: Entry[],
  mayCut: (state: RoomState) => boolean,
): Generator<{ entries: Entry[]; state: RoomState; isLast: boolean }> {
  let [state, from, weight] = [start, 0, 0];
  for (const [place, entry] of entries.entries()) {
    state = stateAfter(state, [entry]);
    weight += weightOf(entry);
    const next = entries[place + 1];
    const endsCommit = entry.receipt !== undefined || next?.event.at !== entry.event.at;
    if (next && !(weight >= 1 && endsCommit && mayCut(state))) continue;
    yield { entries: entries.slice(from, place + 1), state, isLast: !next };
    [from, weight] = [place + 1, 0];
  }
}

/** The room stays hidden until it is whole. */
async function addRoom(store: Store, room: RoomLine, now: number): Promise<Outcome> {
  const { code, receipt } = room;
  const hidden: RoomIndex = {
    status: 'hidden',
    listed: false,
    played: false,
    deadline: null,
    updatedAt: now,
  };
  let after = 0;
  for (const { entries, state, isLast } of stepsOf(null, resumed(room, now), () => true)) {
    const step = {
      code,
      entries,
      names: isLast ? room.names : {},
      index: isLast ? indexRowOf(state) : hidden,
    };
    const create = async (): Promise<boolean> => (await store.create({ ...step, receipt })) === code;
    // An import that was killed may have left the room's beginning.
    const isWritten =
      after > 0
        ? await store.append({ ...step, after })
        : (await create()) || (await store.removeHidden(code).then(create));
    if (!isWritten) return 'conflict';
    after += entries.length;
    if (!isLast) await sleep(BETWEEN_STEPS_MS);
  }
  return 'added';
}

async function importRoom(store: Store, room: RoomLine, now: number): Promise<Outcome> {
  const { code } = room;
  const here = await readWhole(store, code);
  if (!here) return addRoom(store, room, now);

  let after = here.entries.length;
  const shared = Math.min(after, room.entries.length);
  if (!isDeepStrictEqual(here.entries.slice(0, shared), room.entries.slice(0, shared))) return 'conflict';
  if (after >= room.entries.length) return 'unchanged';
  const names = {
    ...Object.fromEntries(Object.keys(here.names).map((person) => [person, null])),
    ...room.names,
  };
  // A server may have the room open, so a step ends only where nothing would happen by itself.
  const isAtRest = (state: RoomState): boolean => deadlineOf(state) === null;
  const lacking = resumed(room, now).slice(after);
  for (const { entries, state, isLast } of stepsOf(stateAfter(null, here.entries), lacking, isAtRest)) {
    const index = isLast ? indexRowOf(state) : { ...indexRowOf(state), updatedAt: now };
    if (!(await store.append({ code, after, entries, names, index }))) return 'conflict';
    after += entries.length;
    if (!isLast) await sleep(BETWEEN_STEPS_MS);
  }
  return 'extended';
}

/** Never overwrites an event, so it is safe to run twice, or beside a running server. */
export async function importRooms(store: Store, rooms: AsyncIterable<RoomLine>): Promise<ImportReport> {
  const report: ImportReport = { added: 0, extended: 0, unchanged: 0, conflicts: [] };
  // Small rooms share a step, and with it a commit.
  const batch: RoomLine[] = [];
  let weight = 0;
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
    weight = 0;
    await sleep(BETWEEN_STEPS_MS);
  }
  for await (const room of rooms) {
    batch.push(room);
    for (const entry of room.entries) weight += weightOf(entry);
    if (weight >= 1) await flush();
  }
  await flush();
  return report;
}
