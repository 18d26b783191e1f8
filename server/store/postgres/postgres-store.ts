import { nanoid } from 'nanoid';
import pLimit from 'p-limit';
import type pg from 'pg';
import { itemAt, range } from '../../../shared/lists.js';
import { messageOf, StoreError, UserError } from '../../base/errors.js';
import { type RoomRows, roomOf, rowOf } from '../rows.js';
import {
  type Append,
  type Creation,
  OUTAGES_KEPT_MS,
  type Sql,
  STEP,
  type Store,
  type StoredRoom,
  type StoreUse,
} from '../store.js';
import { Batches } from './batches.js';
import { Database } from './database.js';
import { Endpoints } from './endpoints.js';
import { followedBy, PostgresPeers } from './peers.js';
import { migrate, versionOf } from './schema.js';

const PEOPLES_CONNECTIONS = 4;

/**
 * One statement, so that a room's names and entries are of one moment. Without the upper bound on `seq` the planner
 * expects a third of each log, and with long logs spends milliseconds on compiling every call.
 */
export const READ_ROOMS = `
  SELECT json_agg((
    SELECT json_build_object(
      'entries', (SELECT coalesce(json_agg(json_build_array(event, seal, receipt) ORDER BY seq), '[]')
                  FROM (SELECT *, sum(octet_length(event)) OVER (ORDER BY seq) - octet_length(event) AS bytes_before
                        FROM duelhall.events
                        WHERE room = code AND seq > since AND seq <= least(rooms.seq, until, since + ${STEP.entries})) AS step
                  WHERE bytes_before < ${STEP.bytes}),
      'names', (SELECT coalesce(json_object_agg(person, name), '{}') FROM duelhall.names WHERE room = code),
      'end', least(rooms.seq, until))
    FROM duelhall.rooms WHERE code = wanted->>'code' AND status <> 'hidden') ORDER BY place)
  FROM (SELECT *, (wanted->>'since')::integer AS since, (wanted->>'until')::integer AS until
        FROM jsonb_array_elements($1) WITH ORDINALITY AS each (wanted, place)) AS asked`;

/** What is left is for ERASE, and looks to `expire` like the oldest room that nobody played in. */
const hiding = (condition: string): string => `
  WITH hidden AS (
    UPDATE duelhall.rooms
    SET status = 'hidden', seq = -1, listed = false, played = false, deadline = NULL, updated_at = 0, receipt = NULL
    WHERE ${condition} RETURNING code
  ), unplayed AS (DELETE FROM duelhall.playing WHERE room IN (SELECT code FROM hidden)
  ), unnamed AS (DELETE FROM duelhall.names WHERE room IN (SELECT code FROM hidden))
  SELECT count(*)::integer FROM hidden`;

/** One step. It gives how many rows went, and leaves those that another server is erasing. */
const ERASE = `
  WITH hidden AS (
    SELECT code FROM duelhall.rooms WHERE NOT played AND updated_at = 0 AND seq = -1 LIMIT 20 FOR UPDATE SKIP LOCKED
  ), emptied AS (
    DELETE FROM duelhall.rooms
    WHERE code IN (SELECT code FROM hidden WHERE NOT EXISTS (SELECT FROM duelhall.events WHERE room = code)) RETURNING 1
  ), erased AS (
    DELETE FROM duelhall.events WHERE ctid = ANY (ARRAY(
      SELECT step.ctid FROM hidden, LATERAL (SELECT ctid FROM duelhall.events WHERE room = code ORDER BY seq LIMIT ${STEP.entries}) AS step
      LIMIT ${STEP.entries})) RETURNING 1
  )
  SELECT ((SELECT count(*) FROM emptied) + (SELECT count(*) FROM erased))::integer`;

/** The argument of the database's `append` and `create_room`. */
function changeOf({ entries, index, ...rest }: Append | Creation): string {
  try {
    return JSON.stringify({ after: 0, ...rest, ...index, entries: entries.map(rowOf) });
  } catch (cause) {
    throw new StoreError(messageOf(cause), { cause });
  }
}

async function prepareDatabase(endpoints: Endpoints, use: StoreUse): Promise<void> {
  let client: pg.Client | undefined;
  try {
    client = await endpoints.connect();
    if (use === 'existing' && (await versionOf(client)) === 0) throw new Error('duelhall has never used it');
    await migrate(client);
  } catch (error) {
    throw new UserError(
      `Can't ${use === 'existing' ? 'find' : 'keep'} rooms in ${endpoints.description}: ${messageOf(error)}.`,
    );
  } finally {
    await client?.end();
  }
}

export async function openPostgresStore(url: string, use: StoreUse = 'serving'): Promise<Store> {
  const endpoints = new Endpoints(url);
  await prepareDatabase(endpoints, use);
  return storeOn(new Database(endpoints), endpoints);
}

function sqlOn(database: Database): Sql {
  // When a school reconnects at once, the moves must still find a connection.
  const limit = pLimit(PEOPLES_CONNECTIONS);
  const run: Sql['run'] = (text, ...values) =>
    limit(() =>
      database.value(
        `WITH changed AS (${text} RETURNING 1)
         SELECT count(*)::integer,
           CASE WHEN current_setting('synchronous_commit') = 'off' THEN set_config('synchronous_commit', 'on', true) END
         FROM changed`,
        ...values,
      ),
    );
  return {
    rows: (text, ...values) =>
      limit(() =>
        database.value(`SELECT coalesce(json_agg(found), '[]') FROM (${text}) AS found`, ...values),
      ),
    run,
    purge: run,
    skipLocked: 'FOR UPDATE SKIP LOCKED',
  };
}

function storeOn(database: Database, endpoints: Endpoints): Store {
  const id = nanoid();
  const appends = new Batches<boolean>(async (changes, count) => {
    const written = new Set(
      await database.value<number[]>('SELECT duelhall.append_all($1, $2)', changes, id),
    );
    return range(count, 1).map((place) => written.has(place));
  });
  const readRooms = (wanted: string): Promise<(RoomRows | null)[]> => database.value(READ_ROOMS, wanted);
  const catchUps = new Batches(readRooms);
  const peers = new PostgresPeers(endpoints, database, id);

  async function erase(): Promise<void> {
    while ((await database.value<number>(ERASE)) > 0);
  }

  return {
    peers,
    sql: sqlOn(database),
    snapshot: async () => storeOn(await Database.frozen(endpoints), endpoints),
    create: async (creation) => database.value('SELECT duelhall.create_room($1, $2)', changeOf(creation), id),
    append: async (append) => appends.add(append.code, changeOf(append)),
    async read(code, since, until): Promise<StoredRoom | null> {
      const wanted = JSON.stringify({ code, since, until });
      // The past must not hold up the rooms in play.
      const isCatchUp = since > 0 && until === undefined;
      return roomOf(
        isCatchUp ? await catchUps.add(code, wanted) : itemAt(await readRooms(`[${wanted}]`), 0),
        since,
      );
    },
    async remove(code): Promise<void> {
      await database.value(hiding('code = $1'), code);
      await peers.tell({ kind: 'length', room: code, seq: null });
      await erase();
    },
    async removeHidden(code): Promise<void> {
      await database.value(hiding("code = $1 AND status = 'hidden'"), code);
      await erase();
    },
    lengths: (codes) =>
      database.value(
        "SELECT coalesce(json_object_agg(code, seq), '{}') FROM duelhall.rooms WHERE code = ANY ($1) AND status <> 'hidden'",
        codes,
      ),
    due: (time, lateBy) =>
      database.value(
        `SELECT array(SELECT code FROM duelhall.rooms WHERE deadline <= $1
           AND ($2::bigint IS NULL OR greatest(deadline, updated_at) <= $2 OR NOT ${followedBy('is_open AND server <> $3')}))`,
        time,
        lateBy,
        id,
      ),
    listed: (limit, since) =>
      database.value(
        `SELECT coalesce(json_agg(found), '[]') FROM (
           SELECT code, maker, source FROM duelhall.rooms LEFT JOIN duelhall.traces ON room = code
           WHERE listed AND status <> 'finished' AND updated_at > $2 ORDER BY updated_at DESC LIMIT $1) AS found`,
        limit,
        since,
      ),
    catalogue: (after, limit) =>
      database.value(
        `SELECT coalesce(json_agg(page ORDER BY code), '[]')
         FROM (SELECT code, receipt, deadline FROM duelhall.rooms WHERE code > $1 ORDER BY code LIMIT $2) AS page`,
        after,
        limit,
      ),
    async expire({ unplayedBefore, finishedBefore, except, limit }): Promise<number> {
      const expired = await database.value<number>(
        hiding(`code IN (
          SELECT code FROM duelhall.rooms
          WHERE ((NOT played AND updated_at < $1) OR (status = 'finished' AND updated_at < $2)) AND deadline IS NULL AND code <> ALL ($3)
            AND NOT ${followedBy('report IS NOT NULL')}
          LIMIT $4 FOR UPDATE SKIP LOCKED)`),
        unplayedBefore,
        finishedBefore,
        except,
        limit,
      );
      if (expired > 0) await erase();
      return expired;
    },
    beat: (toleranceMs, since) =>
      database.value('SELECT duelhall.beat($1, $2, $3)', toleranceMs, since, OUTAGES_KEPT_MS),
    lastBeat: () =>
      database.value(
        "SELECT json_build_object('now', at, 'outages', duelhall.outages_since(0)) FROM duelhall.heartbeat WHERE at IS NOT NULL",
      ),
    async close(): Promise<void> {
      await Promise.all([appends.finish(), catchUps.finish(), peers.close()]);
      await database.close();
    },
  };
}
