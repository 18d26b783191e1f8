import pg from 'pg';
import { messageOf, StoreError } from '../../base/errors.js';
import { type Endpoints, prepareSession } from './endpoints.js';

const CONNECTIONS = 8;
export const QUERY_TIMEOUT_MS = 5000;

/** A pool whose queries each give one value, and fail only with StoreErrors. */
export class Database {
  private readonly pools = new Map<pg.ClientConfig, pg.Pool>();
  private searching: Promise<void> | null = null;
  private readonly inFlight = new Set<Promise<unknown>>();
  private readonly statementNames = new Map<string, string>();
  private closing: Promise<void> | undefined;

  /** With `only`, every query goes to that connection. */
  constructor(
    private readonly endpoints: Endpoints,
    private readonly only?: pg.Client,
  ) {}

  /** One that can only read, and sees the database as it is now for as long as it is open. */
  static async frozen(endpoints: Endpoints): Promise<Database> {
    let client: pg.Client | undefined;
    try {
      client = await endpoints.connect();
      // Whoever reads a backup from a pipe may be slow.
      await client.query(
        'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0; SELECT',
      );
      return new Database(endpoints, client);
    } catch (cause) {
      await client?.end();
      throw new StoreError(messageOf(cause), { cause });
    }
  }

  /** The first column of the first row, or null without a row. */
  async value<Value>(text: string, ...values: unknown[]): Promise<Value> {
    const name = this.statementNames.get(text) ?? `duelhall_${this.statementNames.size}`;
    this.statementNames.set(text, name);
    if (this.closing) throw new StoreError('The store has been closed');
    const query = (this.only ?? this.pool()).query({ name, text, values, rowMode: 'array' });
    this.inFlight.add(query);
    try {
      return (await query).rows[0]?.[0] ?? null;
    } catch (cause) {
      this.searchAgain();
      throw new StoreError(messageOf(cause), { cause });
    } finally {
      this.inFlight.delete(query);
    }
  }

  close(): Promise<void> {
    this.closing ??= Promise.allSettled(this.inFlight).then(async () => {
      await Promise.all([this.only, ...this.pools.values()].map((pool) => pool?.end()));
    });
    return this.closing;
  }

  private pool(): pg.Pool {
    const config = this.endpoints.current;
    const known = this.pools.get(config);
    if (known) return known;
    const pool = new pg.Pool({
      ...config,
      Client: this.endpoints.Client,
      query_timeout: QUERY_TIMEOUT_MS,
      max: CONNECTIONS,
      onConnect: prepareSession,
    });
    // An idle connection has died. The pool replaces it, and the heartbeat reports a database that stays away.
    this.pools.set(
      config,
      pool.on('error', () => undefined),
    );
    return pool;
  }

  /** Another of the URL's hosts may have taken over. */
  private searchAgain(): void {
    if (this.closing) return;
    this.searching ??= this.endpoints
      .connect({ query_timeout: QUERY_TIMEOUT_MS })
      .then((client) => client.end())
      .catch(() => undefined)
      .finally(() => {
        this.searching = null;
      });
  }
}
