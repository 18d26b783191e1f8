import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../shared/lists.js';
import { delayFor } from '../../shared/room/decide.js';
import type { Game } from '../../shared/room/define-game.js';
import { entriesOf, gameNameIn, RoomLog, stateAfter } from '../log/room-log.js';
import { RecordReader } from '../people/backfill.js';
import {
  type Append,
  BETWEEN_STEPS_MS,
  type Entry,
  OWING,
  type RecordChange,
  type RoomIndex,
  readWhole,
  STEP,
  type Store,
  TOLERANCE_MS,
} from '../store/store.js';
import type { PersonLine, RoomLine } from './format.js';
import { fileRatings, importPerson, namesToImport } from './people.js';

export interface ImportReport {
  added: number;
  /** Here already, and brought up to the backup. */
  extended: number;
  /** Here already, with all that the backup has. */
  unchanged: number;
  /** Here already with another history, and left alone. */
  conflicts: string[];
  /** People with other rated games here, whose ratings were left alone. */
  otherRatings: string[];
}

const UNRECORDED: RecordChange = { ended: [], joined: [], left: [], isUnrecorded: true };
/** As much of a step as a person takes. */
const PERSON_WEIGHT = 1 / 20;

type Outcome = 'added' | 'extended' | 'unchanged' | 'conflict';

/** The share of one step that an entry takes. */
function weightOf(entry: Entry): number {
  return Math.max(1 / STEP.entries, JSON.stringify(entry).length / STEP.bytes);
}

/** The time between a backup and its import is an outage, so a running clock loses none of it. */
function resumed(game: Game | undefined, { entries, servedMs, isTimed }: RoomLine, now: number): Entry[] {
  const ms = now - itemAt(entries, entries.length - 1).event.at - servedMs;
  const isDelayed = game ? delayFor(game, stateAfter(game, null, entries), ms) : isTimed && ms > 0;
  return isDelayed ? [...entries, ...entriesOf([{ type: 'delayed', ms }], now)] : entries;
}

/**
 * Cuts a log from `after` on into steps, between two commits. Without its game, a room is left due, for the first
 * server that has the game to look at.
 */
function* stepsOf(
  game: Game | undefined,
  entries: Entry[],
  after: number,
): Generator<Pick<Append, 'after' | 'entries' | 'index'> & { isLast: boolean }> {
  const log = game && new RoomLog(game, { entries: entries.slice(0, 1), names: {} });
  let [from, weight] = [after, 0];
  for (const [place, entry] of entries.entries()) {
    if (place < after) continue;
    weight += weightOf(entry);
    const { at } = entry.event;
    const next = entries[place + 1];
    if (next && (weight < 1 || (entry.receipt === undefined && next.event.at === at))) continue;
    log?.extend(entries.slice(log.seq, place + 1));
    const index = log?.indexRow() ?? {
      status: 'playing',
      listed: false,
      played: true,
      deadline: OWING,
      updatedAt: at,
    };
    // A server may have an existing room open, so a step of one ends only where nothing would happen by itself.
    if (next && after > 0 && index.deadline !== null) continue;
    yield { after: from, entries: entries.slice(from, place + 1), index, isLast: !next };
    [from, weight] = [place + 1, 0];
  }
}

class Importer {
  /** Rooms that owe an effect are made due only at the end, when the rooms that they affect are here too. */
  readonly owing: Append[] = [];

  constructor(
    private readonly store: Store,
    private readonly games: ReadonlyMap<string, Game>,
  ) {}

  async import(room: RoomLine, now: number): Promise<Outcome> {
    const { store } = this;
    const { code, receipt } = room;
    const game = this.games.get(gameNameIn(room.entries));
    const here = await readWhole(store, code);
    const length = here?.entries.length ?? 0;
    const shared = Math.min(length, room.entries.length);
    if (here && !isDeepStrictEqual(here.entries.slice(0, shared), room.entries.slice(0, shared)))
      return 'conflict';
    if (here && length >= room.entries.length) {
      // An earlier import may have been stopped before its end.
      for (const { index } of stepsOf(game, here.entries, length - 1)) this.putOffOwing(code, length, index);
      return 'unchanged';
    }

    await fileRatings(store.sql, room, gameNameIn(room.entries));
    const erased = Object.fromEntries(Object.keys(here?.names ?? {}).map((person) => [person, null]));
    const hidden: RoomIndex = {
      status: 'hidden',
      listed: false,
      played: false,
      deadline: null,
      updatedAt: now,
    };
    const log = resumed(game, room, now);
    // What doesn't fit in one step, or needs a game that isn't here, is left for a server to record.
    const record = game ? new RecordReader(game, log).nextChange() : UNRECORDED;
    for (const { after, entries, index, isLast } of stepsOf(game, log, length)) {
      // A new room stays hidden until it is whole.
      const unfinished = here ? { ...index, updatedAt: now } : hidden;
      const step = {
        code,
        entries,
        names: isLast ? { ...erased, ...(await namesToImport(store.sql, room)) } : {},
        record: isLast ? record : UNRECORDED,
        index: isLast ? this.putOffOwing(code, after + entries.length, index) : unfinished,
      };
      const create = async (): Promise<boolean> => (await store.create({ ...step, receipt })) === code;
      // An import that was killed may have left the room's beginning.
      const isWritten =
        after > 0
          ? await store.append({ ...step, after })
          : (await create()) || (await store.removeHidden(code).then(create));
      if (!isWritten) return 'conflict';
      if (!isLast) await sleep(BETWEEN_STEPS_MS);
    }
    return here ? 'extended' : 'added';
  }

  /** Gives the row to write meanwhile: one that is neither due nor expires. */
  private putOffOwing(code: string, after: number, index: RoomIndex): RoomIndex {
    if (index.deadline !== OWING) return index;
    this.owing.push({ code, after, entries: [], names: {}, index });
    return { ...index, deadline: Number.MAX_SAFE_INTEGER };
  }
}

/** Never overwrites an event, so it is safe to run twice, or beside a running server. */
export async function importRooms(
  store: Store,
  lines: AsyncIterable<RoomLine | PersonLine>,
  games: ReadonlyMap<string, Game>,
): Promise<ImportReport> {
  const report: ImportReport = { added: 0, extended: 0, unchanged: 0, conflicts: [], otherRatings: [] };
  const importer = new Importer(store, games);
  // Small rooms share a step, and with it a commit.
  const batch: RoomLine[] = [];
  const people: PersonLine[] = [];
  let weight = 0;
  async function flush(): Promise<void> {
    // The beat also makes the wait for the first server an outage.
    const { now } = await store.beat(TOLERANCE_MS, Number.MAX_SAFE_INTEGER);
    // Before the rooms, whose games must stay out of the record of one who has been forgotten.
    await Promise.all(
      people.splice(0).map(async (line) => {
        if (!(await importPerson(store.sql, line))) report.otherRatings.push(line.person);
      }),
    );
    await Promise.all(
      batch.splice(0).map(async (room) => {
        const outcome = await importer.import(room, now);
        if (outcome === 'conflict') report.conflicts.push(room.code);
        else report[outcome] += 1;
      }),
    );
    weight = 0;
    await sleep(BETWEEN_STEPS_MS);
  }
  for await (const line of lines) {
    if ('entries' in line) batch.push(line);
    else people.push(line);
    weight +=
      'entries' in line ? line.entries.reduce((sum, entry) => sum + weightOf(entry), 0) : PERSON_WEIGHT;
    if (weight >= 1) await flush();
  }
  await flush();
  const owing = importer.owing.filter(({ code }) => !report.conflicts.includes(code));
  while (owing.length > 0)
    await Promise.all(owing.splice(0, STEP.entries).map((append) => store.append(append)));
  return report;
}
