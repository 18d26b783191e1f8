import type { DatabaseSyncInstance } from '@photostructure/sqlite';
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
  `CREATE INDEX names_by_person ON names (person);
   CREATE TABLE games (
     room TEXT NOT NULL,
     game_number INTEGER NOT NULL,
     person TEXT NOT NULL,
     at INTEGER NOT NULL,
     opponent TEXT,
     details TEXT NOT NULL,
     PRIMARY KEY (person, at, room, game_number)
   ) WITHOUT ROWID;
   CREATE UNIQUE INDEX games_by_room ON games (room, game_number, person);
   CREATE TABLE playing (
     room TEXT NOT NULL,
     person TEXT NOT NULL,
     at INTEGER NOT NULL,
     PRIMARY KEY (room, person)
   ) WITHOUT ROWID;
   CREATE INDEX playing_by_person ON playing (person, at);
   CREATE INDEX playing_by_time ON playing (at);
   CREATE TABLE feats (
     person TEXT NOT NULL,
     game TEXT NOT NULL,
     feat TEXT NOT NULL,
     at INTEGER NOT NULL,
     PRIMARY KEY (person, game, feat)
   ) WITHOUT ROWID;
   CREATE TABLE ratings (
     person TEXT NOT NULL,
     number INTEGER NOT NULL,
     room TEXT NOT NULL,
     game_number INTEGER NOT NULL,
     at INTEGER NOT NULL,
     value REAL NOT NULL,
     deviation REAL NOT NULL,
     volatility REAL NOT NULL,
     PRIMARY KEY (person, number),
     UNIQUE (person, room, game_number)
   ) WITHOUT ROWID;
   CREATE TABLE people (
     person TEXT PRIMARY KEY,
     version INTEGER NOT NULL,
     access TEXT NOT NULL,
     access_at INTEGER NOT NULL,
     progress TEXT NOT NULL,
     forgotten_at INTEGER NOT NULL
   );
   CREATE INDEX people_by_access ON people (access_at) WHERE access_at > 0;
   CREATE TABLE keys (
     key TEXT PRIMARY KEY,
     person TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX keys_by_person ON keys (person);
   CREATE TABLE seeks (
     person TEXT PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     server TEXT NOT NULL,
     pool TEXT NOT NULL,
     rating REAL NOT NULL,
     seeker TEXT NOT NULL,
     since INTEGER NOT NULL,
     alive_at INTEGER NOT NULL,
     room TEXT
   ) WITHOUT ROWID;
   CREATE TABLE traces (
     room TEXT PRIMARY KEY,
     maker TEXT NOT NULL,
     source TEXT NOT NULL,
     address TEXT,
     at INTEGER NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX traces_by_time ON traces (at);
   CREATE TABLE reports (
     room TEXT NOT NULL,
     reporter TEXT NOT NULL,
     reason TEXT NOT NULL,
     text TEXT NOT NULL,
     at INTEGER NOT NULL,
     PRIMARY KEY (room, reporter)
   );
   CREATE INDEX reports_by_time ON reports (at);
   CREATE TABLE blocks (target TEXT PRIMARY KEY, kind TEXT NOT NULL, until INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE acts (at INTEGER NOT NULL, act TEXT NOT NULL, target TEXT NOT NULL, until INTEGER);
   CREATE INDEX acts_by_time ON acts (at);
   CREATE TABLE unrecorded (room TEXT NOT NULL PRIMARY KEY) WITHOUT ROWID;
   INSERT INTO unrecorded SELECT code FROM rooms;
   CREATE TABLE journal (
     id INTEGER PRIMARY KEY,
     room TEXT NOT NULL,
     seq INTEGER NOT NULL,
     event TEXT NOT NULL,
     seal TEXT,
     receipt TEXT
   );
   CREATE TABLE journal_index (
     room TEXT NOT NULL,
     seq INTEGER NOT NULL,
     id INTEGER NOT NULL,
     PRIMARY KEY (room, seq)
   ) WITHOUT ROWID;
   CREATE TABLE journal_mark (indexed_to INTEGER NOT NULL);
   INSERT INTO journal_mark VALUES (0);
   CREATE TRIGGER unindex AFTER DELETE ON journal BEGIN
     DELETE FROM journal_index WHERE room = old.room AND seq = old.seq;
     -- The ids at the end are given again, and such a row must not pass for indexed.
     UPDATE journal_mark SET indexed_to = min(indexed_to, coalesce((SELECT max(id) FROM journal), 0));
   END;
   CREATE VIEW all_events AS
     SELECT * FROM events
     UNION ALL SELECT i.room, i.seq, event, seal, receipt FROM journal_index AS i CROSS JOIN journal USING (id)
     UNION ALL SELECT room, seq, event, seal, receipt FROM journal WHERE id > (SELECT indexed_to FROM journal_mark);`,
  // A rating whose game has been deleted stays with the Labyrinth, the only bundled game that is rated.
  `ALTER TABLE ratings ADD COLUMN game TEXT NOT NULL DEFAULT 'labyrinth';
   UPDATE ratings SET game = json_extract(details, '$.game') FROM games
     WHERE (games.room, games.game_number, games.person) = (ratings.room, ratings.game_number, ratings.person);
   CREATE INDEX ratings_by_game ON ratings (person, game, number);
   ALTER TABLE people ADD COLUMN name TEXT;
   INSERT OR IGNORE INTO unrecorded SELECT code FROM rooms WHERE played = 0 AND seq > 1;`,
];

export const FORMAT_VERSION = MIGRATIONS.length;
/** How long to wait for an operator's command that is using the file too. */
export const BUSY_MS = 4000;
export const SQLITE_BUSY = 5;

function versionOf(database: DatabaseSyncInstance): number {
  const { user_version: version } = database.prepare('PRAGMA user_version').get() as { user_version: number };
  if (version > FORMAT_VERSION) throw newerFormat(version, FORMAT_VERSION);
  return version;
}

/** Of two processes that do this to a new file at once, SQLite fails one without waiting, lest they deadlock. */
function enterWalMode(database: DatabaseSyncInstance, until = performance.now() + BUSY_MS): void {
  for (;;)
    try {
      database.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      if ((error as { errcode?: number }).errcode !== SQLITE_BUSY || performance.now() > until) throw error;
    }
}

/** Brings a database to the present format. A newer one is refused before anything is written. */
export function prepareDatabase(database: DatabaseSyncInstance): void {
  database.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
  const version = versionOf(database);
  enterWalMode(database);
  // In WAL mode only FULL survives a power cut. `fullfsync` makes macOS mean it.
  database.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  // Moves wait for a checkpoint, so each is kept small; but under 1,000 pages, every batch of a busy hall needs one.
  database.exec('PRAGMA wal_autocheckpoint = 1000');
  // Each busy room keeps a page of the journal's index in use, and 500 would overflow the default of 2 MB.
  database.exec('PRAGMA cache_size = -8000');
  // Deleted names must not linger in the file's free space.
  database.exec('PRAGMA secure_delete = ON');
  if (version === FORMAT_VERSION) return;
  database.exec('BEGIN IMMEDIATE');
  // Another process may have migrated the file while this one waited.
  for (const step of MIGRATIONS.slice(versionOf(database))) database.exec(step);
  database.exec(`PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`);
}
