import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import type { EntryRow, RoomRows } from '../rows.js';
import { type FlatAppend, flatten } from '../rows.js';
import {
  type CatalogueEntry,
  type Creation,
  type Expiry,
  type Heartbeat,
  type ListedRoom,
  OUTAGES_KEPT_MS,
  type Outage,
  type RecordChange,
  STEP,
  type SqlValue as Value,
} from '../store.js';

const ROOMS_ERASED_AT_ONCE = 20;
/** Takes a time and a person. */
const IS_AFTER_FORGETTING = '? > coalesce((SELECT forgotten_at FROM people WHERE person = ?), 0)';

interface EventRow {
  event: string;
  seal: string | null;
  receipt: string | null;
}

/** The store's operations as SQL. The caller wraps them in transactions. */
export class Queries {
  private readonly statements = new Map<string, StatementSyncInstance>();
  /** How far the store's clock is ahead of the machine's. */
  private aheadMs = 0;

  /** Only a server can be relied on to index the journal soon, so any other process writes to `events`. */
  constructor(
    private readonly database: DatabaseSyncInstance,
    private readonly isServing: boolean,
  ) {}

  create({ receipt, seeks = [], ...first }: Creation): string | null {
    const { code, index } = first;
    if (seeks.some((id) => this.rows('SELECT 1 FROM seeks WHERE id = ? AND room IS NULL', id).length === 0))
      return null;
    const [earlier] = this.rows<{ code: string }>('SELECT code FROM rooms WHERE receipt = ?', receipt);
    if (earlier) return earlier.code;
    const inserted = this.run(
      "INSERT INTO rooms VALUES (?, 0, '', 0, 0, NULL, 0, ?) ON CONFLICT (code) DO NOTHING",
      code,
      receipt,
    );
    if (inserted === 0) return null;
    this.append(...flatten({ ...first, after: 0 }));
    for (const id of seeks)
      this.run(
        "UPDATE seeks SET room = ?, seeker = '{}', alive_at = ? WHERE id = ?",
        code,
        index.updatedAt,
        id,
      );
    return code;
  }

  append(
    ...[code, after, rows, status, listed, played, deadline, updatedAt, names, record]: FlatAppend
  ): boolean {
    const updated = this.run(
      'UPDATE rooms SET status = ?, listed = ?, played = ?, deadline = ?, updated_at = ?, seq = ? WHERE code = ? AND seq = ?',
      ...[status, listed, played, deadline, updatedAt, after + rows.length, code, after],
    );
    if (updated === 0) return false;
    if (record) this.record(code, record, updatedAt);
    const insert = this.isServing
      ? 'INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?)'
      : 'INSERT INTO events VALUES (?, ?, ?, ?, ?)';
    for (const [place, row] of rows.entries()) this.run(insert, code, after + place + 1, ...row);
    for (const [person, name] of names ?? []) {
      if (name === null) this.run('DELETE FROM names WHERE room = ? AND person = ?', code, person);
      else this.run('INSERT OR REPLACE INTO names (room, person, name) VALUES (?, ?, ?)', code, person, name);
    }
    return true;
  }

  read(code: string, since: number, until = Number.MAX_SAFE_INTEGER): RoomRows | null {
    const length = this.lengths([code])[code];
    if (length === undefined) return null;
    const end = Math.min(length, until);
    const events = this.rows<EventRow>(
      'SELECT event, seal, receipt FROM all_events WHERE room = ? AND seq > ? AND seq <= ? ORDER BY seq',
      code,
      since,
      this.stepAfter(code, since, end).last,
    );
    const names = this.rows<{ person: string; name: string }>(
      'SELECT person, name FROM names WHERE room = ?',
      code,
    );
    return {
      entries: events.map(({ event, seal, receipt }): EntryRow => [event, seal, receipt]),
      names: Object.fromEntries(names.map(({ person, name }) => [person, name])),
      end,
    };
  }

  /** What is left is for `erase`, and looks to `expire` like the oldest room that nobody played in. */
  hide(code: string, onlyIfHidden: boolean): void {
    const changed = this.run(
      `UPDATE rooms SET status = 'hidden', seq = -1, listed = 0, played = 0, deadline = NULL, updated_at = 0, receipt = NULL
       WHERE code = ? AND (status = 'hidden' OR NOT ?)`,
      code,
      Number(onlyIfHidden),
    );
    if (changed > 0)
      for (const table of ['names', 'playing', 'unrecorded'])
        this.run(`DELETE FROM ${table} WHERE room = ?`, code);
  }

  /** One step of erasing what `hide` has left. False once there is nothing. */
  erase(): boolean {
    const codes = this.codes(
      'SELECT code FROM rooms WHERE played = 0 AND updated_at = 0 AND seq = -1 LIMIT ?',
      ROOMS_ERASED_AT_ONCE,
    );
    if (codes.length > 0) this.indexJournal();
    const erased = { entries: 0, bytes: 0 };
    for (const code of codes) {
      const { last, bytes } = this.stepAfter(code, 0, Number.MAX_SAFE_INTEGER);
      this.run('DELETE FROM events WHERE room = ? AND seq <= ?', code, last);
      // Each of these may lie on a page of its own.
      erased.entries += this.run(
        'DELETE FROM journal WHERE id IN (SELECT id FROM journal_index WHERE room = ? AND seq <= ?)',
        code,
        last,
      );
      const games = this.run(
        'DELETE FROM games WHERE (room, game_number, person) IN (SELECT room, game_number, person FROM games WHERE room = ? LIMIT ?)',
        code,
        STEP.entries,
      );
      if (games === STEP.entries) break;
      this.run(
        'DELETE FROM rooms WHERE code = ?1 AND NOT EXISTS (SELECT 1 FROM all_events WHERE room = ?1)',
        code,
      );
      erased.bytes += bytes;
      if (erased.entries >= STEP.entries || erased.bytes >= STEP.bytes) break;
    }
    return codes.length > 0;
  }

  due(time: number): string[] {
    return this.codes('SELECT code FROM rooms WHERE deadline <= ?', time);
  }

  listed(limit: number, since: number): ListedRoom[] {
    return this.rows(
      `SELECT code, maker, source FROM rooms LEFT JOIN traces ON room = code
       WHERE listed = 1 AND status <> 'finished' AND updated_at > ? ORDER BY updated_at DESC LIMIT ?`,
      since,
      limit,
    );
  }

  beat(toleranceMs: number, outagesSince: number): Heartbeat {
    this.indexJournal();
    const [last] = this.rows<{ at: number }>('SELECT at FROM heartbeat');
    const machineNow = Date.now();
    // If the machine's clock has been set back, ours carries on from where it was.
    if (last) this.aheadMs = Math.max(this.aheadMs, last.at - machineNow);
    const now = machineNow + this.aheadMs;
    if (last && now - last.at > toleranceMs) {
      this.run('INSERT OR IGNORE INTO outages (began_at, ended_at) VALUES (?, ?)', last.at, now);
      this.run('DELETE FROM outages WHERE ended_at < ?', last.at - OUTAGES_KEPT_MS);
    }
    this.run('INSERT OR REPLACE INTO heartbeat (id, at) VALUES (1, ?)', now);
    return { now, outages: this.outagesSince(outagesSince) };
  }

  lastBeat(): Heartbeat | null {
    const [last] = this.rows<{ at: number }>('SELECT at FROM heartbeat');
    return last ? { now: last.at, outages: this.outagesSince(0) } : null;
  }

  lengths(codes: string[]): Record<string, number> {
    const rooms = this.rows<{ code: string; seq: number }>(
      "SELECT code, seq FROM rooms WHERE code IN (SELECT value FROM json_each(?)) AND status <> 'hidden'",
      JSON.stringify(codes),
    );
    return Object.fromEntries(rooms.map(({ code, seq }) => [code, seq]));
  }

  catalogue(after: string, limit: number): CatalogueEntry[] {
    return this.rows(
      'SELECT code, receipt, deadline FROM rooms WHERE code > ? ORDER BY code LIMIT ?',
      after,
      limit,
    );
  }

  expire({ unplayedBefore, finishedBefore, except, limit }: Expiry): number {
    const expired = this.codes(
      `SELECT code FROM rooms WHERE played = 0 AND updated_at < ? AND deadline IS NULL
       UNION SELECT code FROM rooms WHERE status = 'finished' AND updated_at < ? AND deadline IS NULL
       EXCEPT SELECT value FROM json_each(?) LIMIT ?`,
      unplayedBefore,
      finishedBefore,
      JSON.stringify(except),
      limit,
    );
    for (const code of expired) this.hide(code, false);
    return expired.length;
  }

  /** How far one step goes. */
  private stepAfter(code: string, since: number, end: number): { last: number; bytes: number } {
    const step = { last: since, bytes: 0 };
    // A few at a time, because even the size of a large event costs a read of it.
    for (let count = 0, limit = 8; count < STEP.entries; count += limit, limit *= 2) {
      const sizes = this.rows<{ seq: number; bytes: number }>(
        'SELECT seq, octet_length(event) AS bytes FROM all_events WHERE room = ? AND seq > ? AND seq <= ? ORDER BY seq LIMIT ?',
        code,
        step.last,
        end,
        Math.min(limit, STEP.entries - count),
      );
      for (const { seq, bytes } of sizes) {
        step.last = seq;
        step.bytes += bytes;
        if (step.bytes >= STEP.bytes) return step;
      }
      if (sizes.length < limit) break;
    }
    return step;
  }

  private outagesSince(time: number): Outage[] {
    return this.rows(
      'SELECT began_at AS "from", ended_at AS "to" FROM outages WHERE ended_at > ? ORDER BY ended_at',
      time,
    );
  }

  /**
   * Anything kept in order of room would have a commit of many rooms' moves write a page for each. So a commit only
   * adds to the end of the journal, and the rows past the mark are found by reading them all until they are indexed.
   */
  private indexJournal(): void {
    const indexed = this.run(
      'INSERT OR REPLACE INTO journal_index SELECT room, seq, id FROM journal WHERE id > (SELECT indexed_to FROM journal_mark)',
    );
    if (indexed > 0) this.run('UPDATE journal_mark SET indexed_to = (SELECT max(id) FROM journal)');
  }

  private record(code: string, { ended, joined, left, isUnrecorded }: RecordChange, now: number): void {
    for (const { person, game, gameNumber, beganAt, at, opponent, feat, details } of ended) {
      const listed = this.run(
        `INSERT OR IGNORE INTO games SELECT ?, ?, ?, ?, ?, ? WHERE ${IS_AFTER_FORGETTING}`,
        ...[code, gameNumber, person, at, opponent, details, beganAt, person],
      );
      if (listed > 0 && feat !== null)
        this.run('INSERT OR IGNORE INTO feats VALUES (?, ?, ?, ?)', person, game, feat, at);
    }
    if (left === null) this.run('DELETE FROM playing WHERE room = ?', code);
    for (const person of left ?? [])
      this.run('DELETE FROM playing WHERE room = ? AND person = ?', code, person);
    for (const person of joined)
      this.run(
        `INSERT OR IGNORE INTO playing SELECT ?, ?, ? WHERE ${IS_AFTER_FORGETTING}`,
        code,
        person,
        now,
        now,
        person,
      );
    if (isUnrecorded !== undefined)
      this.run(
        isUnrecorded
          ? 'INSERT OR IGNORE INTO unrecorded VALUES (?)'
          : 'DELETE FROM unrecorded WHERE room = ?',
        code,
      );
  }

  private codes(sql: string, ...values: Value[]): string[] {
    return this.rows<{ code: string }>(sql, ...values).map(({ code }) => code);
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(...values) as Row[];
  }

  run(sql: string, ...values: Value[]): number {
    return this.statement(sql).run(...values).changes;
  }

  /** The worker knows by the name that the write-ahead log must be emptied. */
  purge(sql: string, ...values: Value[]): number {
    return this.run(sql, ...values);
  }

  private statement(sql: string): StatementSyncInstance {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
