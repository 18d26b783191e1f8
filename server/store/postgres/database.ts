import pg from 'pg';
import { messageOf, StoreError } from '../../errors.js';

const CONNECTIONS = 8;

export function connectionSettings(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: 'duelhall',
    keepAlive: true,
    connectionTimeoutMillis: 3000,
    // The database gives up first, so that a write we have stopped waiting for is seldom still to come.
    statement_timeout: 4000,
    // Lets go of the lock of a server that froze while migrating.
    idle_in_transaction_session_timeout: 10_000,
  };
}

export const QUERY_TIMEOUT_MS = 5000;

/** A pool whose queries each give one value, and fail only with StoreErrors. */
export class Database {
  private readonly pool: pg.Pool;
  private readonly inFlight = new Set<Promise<unknown>>();
  private readonly statementNames = new Map<string, string>();
  private closing: Promise<void> | undefined;

  constructor(url: string) {
    this.pool = new pg.Pool({
      ...connectionSettings(url),
      query_timeout: QUERY_TIMEOUT_MS,
      max: CONNECTIONS,
    });
    // An idle connection has died. The pool replaces it, and the heartbeat reports a database that stays away.
    this.pool.on('error', () => undefined);
  }

  /** The first column of the first row, or null without a row. */
  async value<Value>(text: string, ...values: unknown[]): Promise<Value> {
    const name = this.statementNames.get(text) ?? `duelhall_${this.statementNames.size}`;
    this.statementNames.set(text, name);
    const query = this.pool.query({ name, text, values, rowMode: 'array' });
    this.inFlight.add(query);
    try {
      return (await query).rows[0]?.[0] ?? null;
    } catch (cause) {
      throw new StoreError(messageOf(cause), { cause });
    } finally {
      this.inFlight.delete(query);
    }
  }

  close(): Promise<void> {
    this.closing ??= Promise.allSettled(this.inFlight).then(() => this.pool.end());
    return this.closing;
  }
}
