import type Database from 'libsql';
import type { Append, Creation, Entry, Heartbeat, Outage, RoomIndex, StoredRoom } from '../store.js';

type Value = string | number | null;

interface EventRow {
  event: string;
  seal: string | null;
  receipt: string | null;
}

const OUTAGES_KEPT_MS = 30 * 24 * 60 * 60_000;

function indexValues({ status, listed, deadline, updatedAt }: RoomIndex): Value[] {
  return [status, Number(listed), deadline, updatedAt];
}

function entryOf({ event, seal, receipt }: EventRow): Entry {
  return { event: JSON.parse(event), ...(seal && { seal: JSON.parse(seal) }), ...(receipt && { receipt }) };
}

/** The store's operations as SQL. The caller wraps them in transactions. */
export class Queries {
  private readonly statements = new Map<string, Database.Statement<Value[]>>();
  /** How far the store's clock is ahead of the machine's. */
  private aheadMs = 0;

  constructor(private readonly database: Database.Database) {}

  create({ code, entries, names, index, receipt }: Creation): string | null {
    const [earlier] = this.rows<{ code: string }>('SELECT code FROM rooms WHERE receipt = ?', receipt);
    if (earlier) return earlier.code;
    const inserted = this.run(
      `INSERT INTO rooms (status, listed, deadline, updated_at, seq, code, receipt) VALUES (?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (code) DO NOTHING`,
      ...indexValues(index),
      entries.length,
      code,
      receipt,
    );
    if (inserted === 0) return null;
    this.write({ code, after: 0, entries, names, index });
    return code;
  }

  append(append: Append): boolean {
    const { code, after, entries, index } = append;
    const updated = this.run(
      'UPDATE rooms SET status = ?, listed = ?, deadline = ?, updated_at = ?, seq = ? WHERE code = ? AND seq = ?',
      ...indexValues(index),
      after + entries.length,
      code,
      after,
    );
    if (updated === 1) this.write(append);
    return updated === 1;
  }

  read(code: string, since: number): StoredRoom | null {
    if (this.rows('SELECT seq FROM rooms WHERE code = ?', code).length === 0) return null;
    const events = this.rows<EventRow>(
      'SELECT event, seal, receipt FROM events WHERE room = ? AND seq > ? ORDER BY seq',
      code,
      since,
    );
    const names = this.rows<{ person: string; name: string }>(
      'SELECT person, name FROM names WHERE room = ?',
      code,
    );
    return {
      entries: events.map(entryOf),
      names: Object.fromEntries(names.map(({ person, name }) => [person, name])),
    };
  }

  remove(code: string): void {
    this.run('DELETE FROM rooms WHERE code = ?', code);
    this.run('DELETE FROM events WHERE room = ?', code);
    this.run('DELETE FROM names WHERE room = ?', code);
  }

  due(time: number): string[] {
    return this.codes('SELECT code FROM rooms WHERE deadline <= ?', time);
  }

  listed(limit: number): string[] {
    return this.codes(
      "SELECT code FROM rooms WHERE listed = 1 AND status <> 'finished' ORDER BY updated_at DESC LIMIT ?",
      limit,
    );
  }

  beat(toleranceMs: number, outagesSince: number): Heartbeat {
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
    const outages = this.rows<Outage>(
      'SELECT began_at AS "from", ended_at AS "to" FROM outages WHERE ended_at > ? ORDER BY ended_at',
      outagesSince,
    );
    return { now, outages };
  }

  private write({ code, after, entries, names }: Append): void {
    entries.forEach(({ event, seal, receipt }, index) => {
      this.run(
        'INSERT INTO events (room, seq, event, seal, receipt) VALUES (?, ?, ?, ?, ?)',
        code,
        after + index + 1,
        JSON.stringify(event),
        seal ? JSON.stringify(seal) : null,
        receipt ?? null,
      );
    });
    for (const [person, name] of Object.entries(names)) {
      if (name === null) this.run('DELETE FROM names WHERE room = ? AND person = ?', code, person);
      else this.run('INSERT OR REPLACE INTO names (room, person, name) VALUES (?, ?, ?)', code, person, name);
    }
  }

  private codes(sql: string, ...values: Value[]): string[] {
    return this.rows<{ code: string }>(sql, ...values).map(({ code }) => code);
  }

  // Values go in as one array: libsql takes a lone null for named parameters, and aborts.
  private rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(values as never) as Row[];
  }

  private run(sql: string, ...values: Value[]): number {
    return this.statement(sql).run(values as never).changes;
  }

  private statement(sql: string): Database.Statement<Value[]> {
    const statement = this.statements.get(sql) ?? (this.database.prepare(sql) as Database.Statement<Value[]>);
    this.statements.set(sql, statement);
    return statement;
  }
}
