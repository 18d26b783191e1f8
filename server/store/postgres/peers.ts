import { setTimeout as sleep } from 'node:timers/promises';
import { entryOf } from '../rows.js';
import type { Peers, Report, ServerReport, Signal } from '../store.js';
import { type Database, QUERY_TIMEOUT_MS } from './database.js';
import type { Endpoints } from './endpoints.js';

const RELISTEN_MS = 500;
const PROBE_MS = 5000;
/** A server that has said nothing for this long has nobody in any room. */
export const SERVER_SILENCE = "interval '4 seconds'";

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
      "SELECT pg_notify('duelhall', $1)",
      JSON.stringify({ ...signal, sender: this.id }),
    );
  }

  exchange(own: Record<string, Report>): Promise<ServerReport[]> {
    return this.database.value(
      `WITH said AS (
         INSERT INTO duelhall.servers VALUES ($1, now(), $2)
         ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, rooms = excluded.rooms
       ), forgotten AS (
         DELETE FROM duelhall.servers WHERE id IN (
           SELECT id FROM duelhall.servers WHERE id <> $1 AND seen_at < now() - interval '1 minute' FOR UPDATE SKIP LOCKED)
       )
       SELECT coalesce(jsonb_agg(jsonb_build_object(
         'id', id, 'silentMs', round(extract(epoch FROM now() - seen_at) * 1000), 'rooms', rooms)), '[]')
       FROM duelhall.servers WHERE id <> $1`,
      this.id,
      JSON.stringify(own),
    );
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
    client.on('error', stop).on('notification', ({ channel, payload = '' }) => {
      const signal = parseSignal(channel, payload);
      if (signal && signal.sender !== this.id) hear(signal);
    });
    try {
      const { rows } = await client.query('SELECT name FROM duelhall.channel');
      // Saying it again changes nothing, and finds out a connection that has died in silence.
      while (!this.closing.signal.aborted) {
        await client.query(`LISTEN duelhall; LISTEN ${client.escapeIdentifier(rows[0].name)}`);
        await sleep(PROBE_MS, undefined, over);
      }
    } finally {
      stop();
      void client.end().catch(() => undefined);
    }
  }
}

function parseSignal(channel: string, payload: string): (Signal & { sender: string }) | null {
  try {
    const { rows, ...signal } = JSON.parse(payload);
    if (channel !== 'duelhall') return { ...signal, kind: 'entries', entries: rows.map(entryOf) };
    // Anybody can write to that one.
    return signal.kind === 'entries' ? null : signal;
  } catch {
    // Somebody else's use of the channel.
    return null;
  }
}
