import { setTimeout as sleep } from 'node:timers/promises';
import { entryOf } from '../rows.js';
import type { Interest, News, Peers, Signal } from '../store.js';
import { type Database, QUERY_TIMEOUT_MS } from './database.js';
import type { Endpoints } from './endpoints.js';

const RELISTEN_MS = 500;
const PROBE_MS = 5000;

/** Whether a server that has been heard lately follows the room `code` in this way. */
export const followedBy = (condition: string): string =>
  `EXISTS (SELECT FROM duelhall.follows JOIN duelhall.servers ON id = server
           WHERE room = code AND ${condition} AND seen_at > now() - interval '4 seconds')`;

/** The fields of `News`, for the server `$1` and the rooms `$2`. */
const NEWS = `
  'servers', array(
    SELECT json_build_object('id', id, 'silentMs', round(extract(epoch FROM now() - seen_at) * 1000))
    FROM duelhall.servers WHERE id <> $1),
  'reports', array(
    SELECT json_build_object('room', room, 'server', server, 'report', report)
    FROM duelhall.follows WHERE room = ANY ($2) AND server <> $1 AND report IS NOT NULL)`;

/** It writes only the rows that differ, so it also mends what a crash has emptied. A room opened just now may be missing from `$3`. */
const EXCHANGE = `
  WITH said AS (
    INSERT INTO duelhall.servers VALUES ($1, now()) ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at
  ), changed AS (
    INSERT INTO duelhall.follows (server, room, is_open, report) SELECT $1, * FROM (
      SELECT key COLLATE "C", (value->'isOpen')::boolean, value->'report' FROM jsonb_each($3)
      EXCEPT SELECT room, is_open, report FROM duelhall.follows WHERE server = $1) AS differing
    ON CONFLICT (room, server) DO UPDATE SET is_open = excluded.is_open, report = excluded.report
  ), closed AS (
    DELETE FROM duelhall.follows WHERE server = $1 AND NOT $3 ? room AND opened_at < now() - interval '2 seconds'
  ), forgotten AS (
    DELETE FROM duelhall.servers WHERE id IN (
      SELECT id FROM duelhall.servers WHERE id <> $1 AND seen_at < now() - interval '1 minute' FOR UPDATE SKIP LOCKED)
    RETURNING id
  ), unfollowed AS (
    DELETE FROM duelhall.follows WHERE server = ANY (array(SELECT id FROM forgotten))
  )
  SELECT json_build_object(${NEWS})`;

/** The other servers, reached only through the database. */
export class PostgresPeers implements Peers {
  private readonly closing = new AbortController();
  private listening: Promise<void> | undefined;

  constructor(
    private readonly endpoints: Endpoints,
    private readonly database: Database,
    private readonly id: string,
  ) {}

  listen(hear: (signal: Signal) => void): void {
    this.listening = (async () => {
      while (!this.closing.signal.aborted) {
        await this.listenUntilLost(hear).catch(() => undefined);
        await sleep(RELISTEN_MS, undefined, this.closing).catch(() => undefined);
      }
    })();
  }

  async tell(signal: Signal): Promise<void> {
    await this.database.value(
      'SELECT count(pg_notify(server, $3)) FROM duelhall.follows WHERE server <> $1 AND room = $2 AND is_open',
      this.id,
      signal.room,
      JSON.stringify(signal),
    );
  }

  follow(room: string, family: string | null): Promise<News & { length: number | null }> {
    return this.database.value(
      `SELECT json_build_object('length', duelhall.follow($3, $1), ${NEWS})`,
      this.id,
      [room, family],
      room,
    );
  }

  exchange({ rooms, families, reports }: Interest): Promise<News> {
    const own: Record<string, object> = {};
    for (const [room, report] of Object.entries(reports)) own[room] = { isOpen: false, report };
    for (const room of rooms) own[room] = { isOpen: true, report: reports[room] };
    return this.database.value(EXCHANGE, this.id, [...rooms, ...families], JSON.stringify(own));
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.listening;
  }

  private async listenUntilLost(hear: (signal: Signal) => void): Promise<void> {
    const client = await this.endpoints.connect({ query_timeout: QUERY_TIMEOUT_MS });
    const over = new AbortController();
    const stop = (): void => over.abort();
    this.closing.signal.addEventListener('abort', stop, over);
    client.on('error', stop).on('notification', ({ payload = '' }) => {
      const signal = parseSignal(payload);
      if (signal) hear(signal);
    });
    try {
      // Saying it again changes nothing, and finds out a connection that has died in silence.
      while (!this.closing.signal.aborted) {
        await client.query(`LISTEN ${client.escapeIdentifier(this.id)}`);
        await sleep(PROBE_MS, undefined, over);
      }
    } finally {
      stop();
      void client.end().catch(() => undefined);
    }
  }
}

/** Null for one with a damaged row, which the next read of that room reports. */
function parseSignal(payload: string): Signal | null {
  try {
    const signal = JSON.parse(payload);
    const { room, after, rows } = signal;
    return rows ? { kind: 'entries', room, after, entries: rows.map(entryOf) } : signal;
  } catch {
    return null;
  }
}
