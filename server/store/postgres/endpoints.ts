import pg from 'pg';
import { parseIntoClientConfig } from 'pg-connection-string';
import { messageOf, UserError } from '../../errors.js';

/** What each `sslmode` tries, in order, as psql does. */
const TLS_TRIES: Record<string, string[]> = {
  disable: ['disable'],
  allow: ['disable', 'prefer'],
  prefer: ['prefer', 'disable'],
  require: ['require'],
  'no-verify': ['prefer'],
  'verify-ca': ['verify-ca'],
  'verify-full': ['verify-full'],
};

/** As statements, because PgBouncer refuses them as start-up parameters. */
const SESSION_SETTINGS = [
  // The database gives up first, so that a write we have stopped waiting for is seldom still to come.
  'SET statement_timeout = 4000',
  // Lets go of the lock of a server that froze while migrating.
  'SET idle_in_transaction_session_timeout = 10000',
  'SHOW transaction_read_only',
].join(';');

function triesFor(parameters: URLSearchParams): string[] {
  const asksForTls = ['ssl', 'sslcert', 'sslrootcert'].some((name) => parameters.has(name));
  const unnamed = !asksForTls ? 'prefer' : parameters.get('ssl') === '0' ? 'disable' : 'verify-full';
  const mode = parameters.get('sslmode') ?? (process.env.PGSSLMODE || unnamed);
  if (Object.hasOwn(TLS_TRIES, mode)) return TLS_TRIES[mode] as string[];
  throw new Error(`sslmode must be one of ${Object.keys(TLS_TRIES).join(', ')}`);
}

function configsOf(url: string): pg.ClientConfig[] {
  const [, start, hosts = '', path, query] =
    /^(\w+:\/\/(?:[^/?]*@)?)([^/?]*)([^?]*)\??(.*)$/s.exec(url) ?? [];
  const parameters = new URLSearchParams(query);
  // Node checks against the system's authorities unless it is given others.
  const trustsSystem = parameters.get('sslrootcert') === 'system';
  const tries = trustsSystem ? ['verify-full'] : triesFor(parameters);
  if (trustsSystem) parameters.delete('sslrootcert');
  parameters.set('uselibpqcompat', 'true');
  return hosts.split(',').flatMap((host) =>
    tries.map((sslmode) => {
      parameters.set('sslmode', sslmode);
      return {
        application_name: 'duelhall',
        keepAlive: true,
        connectionTimeoutMillis: 3000,
        ...parseIntoClientConfig(`${start}${host}${path}?${parameters}`),
      };
    }),
  );
}

/** Call on each new connection. Throws for a standby. */
export async function prepareSession(client: pg.ClientBase): Promise<void> {
  const results = (await client.query(SESSION_SETTINGS)) as unknown as pg.QueryResult[];
  if (results.at(-1)?.rows[0].transaction_read_only === 'on')
    throw new Error('it is read-only, as a standby is');
}

/** The ways to reach the database that a URL names: each of its hosts, with TLS or without. */
export class Endpoints {
  private readonly configs: pg.ClientConfig[];
  /** The one that worked last. */
  current: pg.ClientConfig;

  constructor(url: string) {
    try {
      this.configs = configsOf(url);
    } catch (error) {
      throw new UserError(`The database URL can't be used: ${messageOf(error)}.`);
    }
    this.current = this.configs[0] as pg.ClientConfig;
  }

  /** Without the password. */
  get description(): string {
    const clients = this.configs.map((config) => new pg.Client(config));
    const places = new Set(clients.map(({ host, port }) => `${host}:${port}`));
    return `the database ${clients[0]?.database} at ${[...places].join(' or ')}`;
  }

  /** To the first that can be written to. */
  async connect(settings?: pg.ClientConfig): Promise<pg.Client> {
    const causes = new Set<string>();
    for (const config of this.configs) {
      const client = new pg.Client({ ...config, ...settings }).on('error', () => undefined);
      try {
        await client.connect();
        await prepareSession(client);
        this.current = config;
        return client;
      } catch (error) {
        causes.add(messageOf(error));
        void client.end().catch(() => undefined);
      }
    }
    // That there is no TLS is the cause only if nothing else is.
    const telling = [...causes].filter(
      (cause) => causes.size === 1 || !cause.includes('does not support SSL'),
    );
    throw new Error(telling.join('; '));
  }
}
