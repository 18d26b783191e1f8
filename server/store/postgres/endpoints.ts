import { existsSync } from 'node:fs';
import pg from 'pg';
import { messageOf, UserError } from '../../base/errors.js';
import { type Parameters, readConnectionUrl } from './connection-url.js';
import { ChannelBoundClient, tlsTriesOf } from './tls.js';

const DEFAULT_PORT = 5432;
const CONNECT_SECONDS = 3;
const SOCKET_FOLDER = process.platform === 'linux' ? '/var/run/postgresql' : '/tmp';

/** As statements, because PgBouncer refuses them as start-up parameters. */
const SESSION_SETTINGS = [
  // The database gives up first, so that a write we have stopped waiting for is seldom still to come.
  'SET statement_timeout = 4000',
  // Lets go of the lock of a server that froze while migrating.
  'SET idle_in_transaction_session_timeout = 10000',
  'SHOW transaction_read_only',
].join(';');

function placesOf({ host = '', port = '' }: Parameters): { host: string; port: number }[] {
  const [hosts, ports] = [host.split(','), port.split(',')];
  if (ports.length > 1 && ports.length !== hosts.length)
    throw new Error('port must be one number, or one for each host');
  return hosts.flatMap((name, index) => {
    const number = Number(ports[ports.length > 1 ? index : 0] || DEFAULT_PORT);
    // No host means this machine: by its socket, as in psql, and failing that over TCP.
    const sockets = existsSync(`${SOCKET_FOLDER}/.s.PGSQL.${number}`) ? [SOCKET_FOLDER] : [];
    return (name ? [name] : [...sockets, 'localhost']).map((each) => ({ host: each, port: number }));
  });
}

function configsOf(parameters: Parameters): pg.ClientConfig[] {
  const tries = tlsTriesOf(parameters);
  if (parameters.sslnegotiation === 'direct' && tries.includes(false))
    throw new Error('sslnegotiation=direct needs sslmode=require or stricter');
  return placesOf(parameters).flatMap((place) =>
    // A Unix socket has no TLS, whatever the mode.
    (place.host.startsWith('/') ? [false] : tries).map((ssl) => ({
      ...place,
      ssl,
      sslnegotiation: (ssl && parameters.sslnegotiation === 'direct' ? 'direct' : 'postgres') as
        | 'direct'
        | 'postgres',
      enableChannelBinding: ssl !== false && ['prefer', 'require'].includes(parameters.channel_binding ?? ''),
      database: parameters.dbname,
      user: parameters.user,
      password: parameters.password,
      options: parameters.options,
      application_name: parameters.application_name ?? parameters.fallback_application_name ?? 'duelhall',
      keepAlive: parameters.keepalives !== '0',
      keepAliveInitialDelayMillis: 1000 * Number(parameters.keepalives_idle ?? 0),
      connectionTimeoutMillis: 1000 * Number(parameters.connect_timeout ?? CONNECT_SECONDS),
    })),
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
  readonly Client: new (
    config?: pg.ClientConfig,
  ) => pg.Client;
  /** The one that worked last. */
  current: pg.ClientConfig;

  constructor(url: string) {
    try {
      const parameters = readConnectionUrl(url);
      this.configs = configsOf(parameters);
      this.Client = parameters.channel_binding === 'require' ? ChannelBoundClient : pg.Client;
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
      // Once a connection has failed, a query says only that it can't be sent.
      let firstError: Error | undefined;
      const client = new this.Client({ ...config, ...settings }).on('error', (error) => {
        firstError ??= error;
      });
      try {
        await client.connect();
        await prepareSession(client);
        this.current = config;
        return client;
      } catch (error) {
        causes.add(messageOf(firstError ?? error));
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
