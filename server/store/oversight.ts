import type { Act, Block, RoomReport } from '../../shared/protocol/operator.js';
import type { Status } from '../../shared/room/game.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Sql } from './store.js';

const MOST_SHOWN = 200;
const ERASED_AT_ONCE = 250;

/** A room as a search meets it. */
export interface SearchedRoom {
  room: string;
  status: Status | 'hidden';
  listed: boolean | number;
  at: number;
  maker: PersonId | null;
  address: string | null;
}

/** The tables of who made each room, and of reports, blocks and the operator's acts. No backup holds them. */
export class Oversight {
  constructor(private readonly sql: Sql) {}

  /** `source` tells addresses apart for the lobby, and is too short to name one. */
  async trace(
    room: string,
    maker: PersonId,
    source: string,
    address: string | null,
    at: number,
  ): Promise<void> {
    await this.sql.run(
      'INSERT INTO duelhall.traces VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING',
      ...[room, maker, source, address, at],
    );
  }

  /** A page of all the rooms in the order of their codes, and the names in them. */
  async roomsAfter(
    code: string,
    limit: number,
  ): Promise<{ rooms: SearchedRoom[]; names: { room: string; person: PersonId; name: string }[] }> {
    const rooms = await this.sql.rows<SearchedRoom>(
      // Between two games of a series, only `playing` knows that the room goes on.
      `SELECT code AS room, listed, updated_at AS at, maker, address,
         CASE WHEN status = 'finished' AND EXISTS (SELECT 1 FROM duelhall.playing AS p WHERE p.room = code)
           THEN 'playing' ELSE status END AS status
       FROM duelhall.rooms LEFT JOIN duelhall.traces ON room = code WHERE code > $1 ORDER BY code LIMIT $2`,
      code,
      limit,
    );
    const last = rooms.at(-1)?.room ?? code;
    const text = 'SELECT room, person, name FROM duelhall.names WHERE room > $1 AND room <= $2';
    return { rooms, names: await this.sql.rows(text, code, last) };
  }

  /** A person's later report of a room replaces their earlier one. */
  async addReport(reporter: string, { room, reason, text, at }: RoomReport): Promise<void> {
    await this.sql.run(
      `INSERT INTO duelhall.reports VALUES ($1, $2, $3, $4, $5)
       ON CONFLICT (room, reporter) DO UPDATE SET reason = $3, text = $4, at = $5`,
      ...[room, reporter, reason, text, at],
    );
  }

  reports(): Promise<RoomReport[]> {
    return this.sql.rows(
      `SELECT room, reason, text, at FROM duelhall.reports ORDER BY at DESC LIMIT ${MOST_SHOWN}`,
    );
  }

  dismissReports(room: string): Promise<number> {
    return this.sql.purge('DELETE FROM duelhall.reports WHERE room = $1', room);
  }

  async block({ kind, target, until }: Block): Promise<void> {
    await this.sql.run(
      'INSERT INTO duelhall.blocks VALUES ($1, $2, $3) ON CONFLICT (target) DO UPDATE SET until = $3',
      ...[target, kind, until],
    );
  }

  unblock(target: string): Promise<number> {
    return this.sql.purge('DELETE FROM duelhall.blocks WHERE target = $1', target);
  }

  blocks(now: number): Promise<Block[]> {
    return this.sql.rows(
      'SELECT kind, target, until FROM duelhall.blocks WHERE until > $1 ORDER BY until',
      now,
    );
  }

  async addAct({ at, act, target, until }: Act): Promise<void> {
    await this.sql.run('INSERT INTO duelhall.acts VALUES ($1, $2, $3, $4)', at, act, target, until);
  }

  acts(): Promise<Act[]> {
    return this.sql.rows(
      `SELECT at, act, target, until FROM duelhall.acts ORDER BY at DESC LIMIT ${MOST_SHOWN}`,
    );
  }

  /** One step of erasing what may hold an address. False once there is nothing more. */
  async eraseOld(now: number, keptSince: number): Promise<boolean> {
    let erased = 0;
    for (const [table, column, before] of [
      ['duelhall.traces', 'at', keptSince],
      ['duelhall.reports', 'at', keptSince],
      ['duelhall.acts', 'at', keptSince],
      ['duelhall.blocks', 'until', now],
    ] as const) {
      const oldest = `SELECT ${column} FROM ${table} WHERE ${column} < $1 ORDER BY ${column} LIMIT ${ERASED_AT_ONCE}`;
      // A purge empties SQLite's write-ahead log, which is worth doing only if there is something to erase.
      if ((await this.sql.rows(oldest, before)).length > 0)
        erased += await this.sql.purge(`DELETE FROM ${table} WHERE ${column} IN (${oldest})`, before);
    }
    return erased > 0;
  }
}
