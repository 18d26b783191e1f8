import { nanoid } from 'nanoid';
import pg from 'pg';
import { itemAt } from '../../../shared/lists.js';
import { messageOf, StoreError } from '../../errors.js';
import { UserError } from '../../user-error.js';
import { type RoomRows, roomOf, rowOf } from '../rows.js';
import {
  type Append,
  type Creation,
  OUTAGES_KEPT_MS,
  type Store,
  type StoredRoom,
  type StoreUse,
} from '../store.js';
import { Batches } from './batches.js';
import { connectionSettings, Database } from './database.js';
import { PostgresPeers, SERVER_SILENCE } from './peers.js';
import { migrate, versionOf } from './schema.js';

/**
 * One statement, so that a room's names and entries are of one moment. Without the upper bound on `seq` the planner
 * expects a third of each log, and with long logs spends milliseconds on compiling every call.
 */
export const READ_ROOMS = `
  SELECT json_agg((
    SELECT json_build_object(
      'entries', (SELECT coalesce(json_agg(json_build_array(event, seal, receipt) ORDER BY seq), '[]')
                  FROM duelhall.events
                  WHERE room = code AND seq > (wanted->>'since')::integer AND seq <= rooms.seq),
      'names', (SELECT coalesce(json_object_agg(person, name), '{}') FROM duelhall.names WHERE room = code))
    FROM duelhall.rooms WHERE code = wanted->>'code') ORDER BY place)
  FROM jsonb_array_elements($1) WITH ORDINALITY AS asked (wanted, place)`;

/** The argument of the database's `append` and `create_room`. */
function changeOf({ entries, index, ...rest }: Append | Creation): string {
  try {
    return JSON.stringify({ after: 0, ...rest, ...index, entries: entries.map(rowOf) });
  } catch (cause) {
    throw new StoreError(messageOf(cause), { cause });
  }
}

async function prepareDatabase(url: string, use: StoreUse): Promise<void> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client(connectionSettings(url)).on('error', () => undefined);
    await client.connect();
    if (use === 'existing' && (await versionOf(client)) === 0) throw new Error('duelhall has never used it');
    await migrate(client);
  } catch (error) {
    const place = client
      ? `the database ${client.database} at ${client.host}:${client.port}`
      : 'that database';
    throw new UserError(
      `Can't ${use === 'existing' ? 'find' : 'keep'} rooms in ${place}: ${messageOf(error)}.`,
    );
  } finally {
    await client?.end();
  }
}

export async function openPostgresStore(url: string, use: StoreUse = 'serving'): Promise<Store> {
  await prepareDatabase(url, use);
  const id = nanoid();
  const database = new Database(url);
  const appends = new Batches<boolean>((changes) =>
    database.value(
      'SELECT array(SELECT duelhall.append(change, $2) FROM jsonb_array_elements($1) AS change)',
      changes,
      id,
    ),
  );
  const readRooms = (wanted: string): Promise<(RoomRows | null)[]> => database.value(READ_ROOMS, wanted);
  const catchUps = new Batches(readRooms);
  const peers = new PostgresPeers(url, database, id);

  return {
    peers,
    create: async (creation) => database.value('SELECT duelhall.create_room($1, $2)', changeOf(creation), id),
    append: async (append) => appends.add(append.code, changeOf(append)),
    async read(code, since): Promise<StoredRoom | null> {
      const wanted = JSON.stringify({ code, since });
      // A whole log may be long, and must not hold up the rooms in play.
      return roomOf(since > 0 ? await catchUps.add(code, wanted) : itemAt(await readRooms(`[${wanted}]`), 0));
    },
    async remove(code): Promise<void> {
      await database.value('DELETE FROM duelhall.rooms WHERE code = $1', code);
      await peers.tell({ kind: 'length', room: code, seq: null });
    },
    lengths: (codes) =>
      database.value(
        "SELECT coalesce(json_object_agg(code, seq), '{}') FROM duelhall.rooms WHERE code = ANY ($1)",
        codes,
      ),
    due: (time) => database.value('SELECT array(SELECT code FROM duelhall.rooms WHERE deadline <= $1)', time),
    listed: (limit) =>
      database.value(
        "SELECT array(SELECT code FROM duelhall.rooms WHERE listed AND status <> 'finished' ORDER BY updated_at DESC LIMIT $1)",
        limit,
      ),
    catalogue: (after, limit) =>
      database.value(
        `SELECT coalesce(json_agg(page ORDER BY code), '[]')
         FROM (SELECT code, receipt FROM duelhall.rooms WHERE code > $1 ORDER BY code LIMIT $2) AS page`,
        after,
        limit,
      ),
    expire: ({ unplayedBefore, finishedBefore, except, limit }) =>
      database.value(
        `WITH expired AS (
           DELETE FROM duelhall.rooms WHERE code IN (
             SELECT code FROM duelhall.rooms
             WHERE ((NOT played AND updated_at < $1) OR (status = 'finished' AND updated_at < $2)) AND code <> ALL ($3)
               AND NOT EXISTS (SELECT FROM duelhall.servers AS server WHERE server.rooms ? code AND seen_at > now() - ${SERVER_SILENCE})
             LIMIT $4 FOR UPDATE SKIP LOCKED)
           RETURNING 1)
         SELECT count(*)::integer FROM expired`,
        unplayedBefore,
        finishedBefore,
        except,
        limit,
      ),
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
