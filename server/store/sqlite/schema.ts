import type Database from 'libsql';
import { newerFormat } from '../store.js';

/** Each step takes the file from the format version of its index to the next. Released steps never change. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE rooms (
     code TEXT PRIMARY KEY,
     seq INTEGER NOT NULL,
     status TEXT NOT NULL,
     listed INTEGER NOT NULL,
     played INTEGER NOT NULL,
     deadline INTEGER,
     updated_at INTEGER NOT NULL,
     receipt TEXT UNIQUE
   ) WITHOUT ROWID;
   CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
   CREATE INDEX rooms_on_show ON rooms (updated_at) WHERE listed = 1 AND status <> 'finished';
   CREATE INDEX rooms_unplayed ON rooms (updated_at) WHERE played = 0;
   CREATE INDEX rooms_finished ON rooms (updated_at) WHERE status = 'finished';
   CREATE TABLE events (
     room TEXT NOT NULL,
     seq INTEGER NOT NULL,
     event TEXT NOT NULL,
     seal TEXT,
     receipt TEXT,
     PRIMARY KEY (room, seq)
   ) WITHOUT ROWID;
   CREATE TABLE names (
     room TEXT NOT NULL,
     person TEXT NOT NULL,
     name TEXT NOT NULL,
     PRIMARY KEY (room, person)
   ) WITHOUT ROWID;
   CREATE TABLE heartbeat (id INTEGER PRIMARY KEY CHECK (id = 1), at INTEGER NOT NULL);
   CREATE TABLE outages (ended_at INTEGER PRIMARY KEY, began_at INTEGER NOT NULL);`,
];

export const FORMAT_VERSION = MIGRATIONS.length;
/** How long to wait for an operator's command that is using the file too. */
export const BUSY_MS = 4000;

/** Brings a database to the present format. A newer one is refused before anything is written. */
export function prepareDatabase(database: Database.Database): void {
  database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  const [{ user_version: version }] = database.prepare('PRAGMA user_version').all() as [
    { user_version: number },
  ];
  if (version > FORMAT_VERSION) throw newerFormat(version, FORMAT_VERSION);
  // In WAL mode only FULL survives a power cut. `fullfsync` makes macOS mean it.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  // Moves wait for a checkpoint, so each is kept to about a megabyte.
  database.exec('PRAGMA wal_autocheckpoint = 250');
  // Deleted names must not linger in the file's free space.
  database.exec('PRAGMA secure_delete = ON');
  if (version === FORMAT_VERSION) return;
  const steps = MIGRATIONS.slice(version).join('\n');
  database.exec(`BEGIN IMMEDIATE; ${steps} PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`);
}
