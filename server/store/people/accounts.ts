import type { Device, Progress } from '../../../shared/protocol/people.js';
import type { PersonId } from '../../../shared/room/people.js';
import type { Sql } from '../store.js';

/** Which secrets make somebody this person. */
export interface Access {
  /** A device's id is derived from its token. The first device's is the person's own. */
  devices: Device[];
  recovery: { digest: string; madeAt: number } | null;
}

/** What is kept of a person that no room's log has. Most people need no row, and have `newAccount`. */
export interface Account {
  access: Access;
  /** When `access` last changed. */
  accessAt: number;
  progress: Progress;
  /** The one that they last chose, for their other devices. */
  name: string | null;
  /** Nothing up to this time may come back into their record. */
  forgottenAt: number;
}

type AccountRow = Record<'access' | 'progress', string> &
  Record<'version' | 'accessAt' | 'forgottenAt', number> &
  Pick<Account, 'name'>;

function newAccount(person: PersonId): Account {
  const access = { devices: [{ id: person, label: '', addedAt: null }], recovery: null };
  return { access, accessAt: 0, progress: {}, name: null, forgottenAt: 0 };
}

/** The tables of people, and of the keys by which they are found. A key only points: the person's row decides. */
export class Accounts {
  constructor(private readonly sql: Sql) {}

  async read(person: PersonId): Promise<Account> {
    return (await this.readVersioned(person)).account;
  }

  /** A compare-and-set, which asks `change` again if another writer got there first. Null changes nothing. */
  async update(person: PersonId, change: (account: Account) => Account | null): Promise<Account | null> {
    for (;;) {
      const { account, version } = await this.readVersioned(person);
      const next = change(account);
      if (!next) return null;
      const written = await this.sql.run(
        `INSERT INTO duelhall.people AS old VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (person) DO UPDATE
         SET version = $2, access = $3, access_at = $4, progress = $5, forgotten_at = $6, name = $7 WHERE old.version + 1 = $2`,
        person,
        version + 1,
        JSON.stringify(next.access),
        next.accessAt,
        JSON.stringify(next.progress),
        next.forgottenAt,
        next.name,
      );
      if (written === 1) return next;
    }
  }

  /** The person whom a device's id or a recovery secret's digest points to, if they have a row. */
  async find(key: string): Promise<{ person: PersonId; access: Access } | null> {
    const [row] = await this.sql.rows<{ person: PersonId; access: string }>(
      'SELECT person, access FROM duelhall.people WHERE person = coalesce((SELECT person FROM duelhall.keys WHERE key = $1), $1)',
      key,
    );
    return row ? { person: row.person, access: JSON.parse(row.access) } : null;
  }

  /** When each of these people was forgotten, for those who ever were. */
  async forgottenAmong(people: PersonId[]): Promise<Map<PersonId, number>> {
    if (people.length === 0) return new Map();
    const rows = await this.sql.rows<{ person: PersonId; at: number }>(
      `SELECT person, forgotten_at AS at FROM duelhall.people
       WHERE forgotten_at > 0 AND person IN (${people.map((_, index) => `$${index + 1}`)})`,
      ...people,
    );
    return new Map(rows.map(({ person, at }) => [person, at]));
  }

  async addKey(key: string, person: PersonId): Promise<void> {
    await this.sql.run('INSERT INTO duelhall.keys VALUES ($1, $2) ON CONFLICT DO NOTHING', key, person);
  }

  async removeKey(key: string): Promise<void> {
    await this.sql.run('DELETE FROM duelhall.keys WHERE key = $1', key);
  }

  async keysOf(person: PersonId): Promise<string[]> {
    const rows = await this.sql.rows<{ key: string }>(
      'SELECT key FROM duelhall.keys WHERE person = $1 ORDER BY key',
      person,
    );
    return rows.map(({ key }) => key);
  }

  async accessChangedSince(time: number): Promise<Map<PersonId, Access>> {
    const rows = await this.sql.rows<{ person: PersonId; access: string }>(
      'SELECT person, access FROM duelhall.people WHERE access_at > 0 AND access_at > $1',
      time,
    );
    return new Map(rows.map(({ person, access }) => [person, JSON.parse(access)]));
  }

  /** A page of all who have a row here, a rating or a feat. */
  async catalogue(after: string, limit: number): Promise<PersonId[]> {
    const pages = ['people', 'ratings', 'feats'].map(
      (table) =>
        `SELECT person FROM (SELECT DISTINCT person FROM duelhall.${table} WHERE person > $1 ORDER BY person LIMIT $2) AS page`,
    );
    const rows = await this.sql.rows<{ person: PersonId }>(
      `${pages.join(' UNION ')} ORDER BY person LIMIT $2`,
      after,
      limit,
    );
    return rows.map(({ person }) => person);
  }

  private async readVersioned(person: PersonId): Promise<{ account: Account; version: number }> {
    const [row] = await this.sql.rows<AccountRow>(
      'SELECT version, access, access_at AS "accessAt", progress, name, forgotten_at AS "forgottenAt" FROM duelhall.people WHERE person = $1',
      person,
    );
    if (!row) return { account: newAccount(person), version: 0 };
    const { version, access, progress, ...rest } = row;
    return { account: { access: JSON.parse(access), progress: JSON.parse(progress), ...rest }, version };
  }
}
