import type { PersonId } from '../../../shared/room/people.js';
import type { Sql } from '../store.js';

/** One person's wish for an opponent. A person has one at most, however many tabs and servers they use. */
export interface Seek {
  person: PersonId;
  id: string;
  /** The server that has their connection. */
  server: string;
  /** A `Pool`, as JSON. */
  pool: string;
  rating: number;
  /** As JSON: their name, an embedding app's id for them, and an opponent to `avoid`. */
  seeker: string;
  since: number;
  /** When that server last said that they were still there. */
  aliveAt: number;
  /** Set by the commit that makes their game. */
  room: string | null;
}

const COLUMNS = 'person, id, server, pool, rating, seeker, since, alive_at AS "aliveAt", room';

/** The table of seeks. `Store.create` claims two of them. */
export class Seeks {
  constructor(private readonly sql: Sql) {}

  /** Replaces the person's seek, unless it has found a room other than `knownRoom`. */
  async put(seek: Omit<Seek, 'room'>, knownRoom: string | null): Promise<boolean> {
    const { person, id, server, pool, rating, seeker, since, aliveAt } = seek;
    const written = await this.sql.run(
      `INSERT INTO duelhall.seeks AS old VALUES ($1, $2, $3, $4, $5, $6, $7, $8, NULL) ON CONFLICT (person) DO UPDATE
       SET id = $2, server = $3, pool = $4, rating = $5, seeker = $6, since = $7, alive_at = $8, room = NULL
       WHERE old.room IS NULL OR old.room = $9`,
      ...[person, id, server, pool, rating, seeker, since, aliveAt, knownRoom],
    );
    return written === 1;
  }

  async of(person: PersonId): Promise<Seek | undefined> {
    return (await this.sql.rows<Seek>(`SELECT ${COLUMNS} FROM duelhall.seeks WHERE person = $1`, person))[0];
  }

  all(): Promise<Seek[]> {
    return this.sql.rows(`SELECT ${COLUMNS} FROM duelhall.seeks`);
  }

  /** One that has found a room stays. */
  async withdraw(id: string): Promise<void> {
    await this.sql.run('DELETE FROM duelhall.seeks WHERE id = $1 AND room IS NULL', id);
  }

  async withdrawAllOf(person: PersonId): Promise<void> {
    await this.sql.run('DELETE FROM duelhall.seeks WHERE person = $1 AND room IS NULL', person);
  }

  async vouchFor(server: string, now: number): Promise<void> {
    await this.sql.run(
      `UPDATE duelhall.seeks SET alive_at = $2 WHERE ${this.unlocked('server = $1 AND room IS NULL')}`,
      server,
      now,
    );
  }

  async eraseSilentSince(time: number): Promise<void> {
    await this.sql.run(`DELETE FROM duelhall.seeks WHERE ${this.unlocked('alive_at < $1')}`, time);
  }

  /** Passes over rows that are being claimed, where waiting for them could deadlock. */
  private unlocked(condition: string): string {
    return `id IN (SELECT id FROM duelhall.seeks WHERE ${condition} ${this.sql.skipLocked})`;
  }
}
