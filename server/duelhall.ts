import type { Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Router } from 'express';
import { type Logger, pino } from 'pino';
import { RemotePresence } from './cluster/remote-presence.js';
import { StoreClock } from './cluster/store-clock.js';
import { Upkeep } from './cluster/upkeep.js';
import { Slicer } from './delivery/slicer.js';
import { StoreError, UserError } from './errors.js';
import { Origins } from './guards/origins.js';
import { Proxies } from './guards/proxies.js';
import { RoomAccess } from './guards/room-access.js';
import { networkUrls } from './http/addresses.js';
import type { FindRoom } from './http/api.js';
import { createRoutes } from './http/routes.js';
import { type Limits, limitsWith } from './limits.js';
import { Metrics } from './metrics.js';
import { Lobby } from './rooms/lobby.js';
import { Rooms } from './rooms/rooms.js';
import { Stalls } from './rooms/stalls.js';
import type { Services } from './services.js';
import { DEFAULT_DATA_FOLDER } from './settings.js';
import { serveSockets } from './sockets/serve-sockets.js';
import { createSocketServer } from './sockets/socket-server.js';
import { openStore, type StoreOptions } from './store/open-store.js';
import { unusableFolder } from './store/sqlite/sqlite-store.js';
import type { Store } from './store/store.js';
import { ThinkingPool } from './threads/thinking-pool.js';

/** Time for the last answers to leave, before their sockets are closed. */
const LAST_WORDS_MS = 50;

export interface DuelhallOptions extends StoreOptions {
  /** The address that links and QR codes carry, when people reach the service through a proxy or a name. */
  publicUrl?: string;
  /** Other sites whose pages may use the service, or `*`. */
  allowOrigin?: string[];
  /** The proxies whose forwarding headers are believed: addresses, ranges or `loopback`, or else a count of hops. */
  trustProxy?: string[];
  limits?: Partial<Limits>;
  /** By default, warnings and errors go to standard error. */
  logger?: Logger;
}

export interface Duelhall {
  /** The page and the routes, to mount in an express app. */
  router: Router;
  /** Serves the sockets on an HTTP server. `path` is where the router is mounted. */
  attach(server: HttpServer, path?: string): void;
  /** Finishes what is in flight and lets go of the store. The HTTP server is the caller's to close. */
  close(): Promise<void>;
}

function checkPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash)
    throw new UserError(
      `The public URL must look like https://example.org/games, not ${JSON.stringify(text)}.`,
    );
  return `${url.origin}${url.pathname.replace(/\/+$/, '')}`;
}

export async function createDuelhall(options: DuelhallOptions = {}): Promise<Duelhall> {
  const store = await openStore(options);
  return createDuelhallOn(store, options).catch(async (error) => {
    await store.close();
    if (!(error instanceof StoreError)) throw error;
    throw options.databaseUrl
      ? new UserError(`Can't keep rooms in the database: ${error.message}.`)
      : unusableFolder(options.data ?? DEFAULT_DATA_FOLDER, error);
  });
}

export async function createDuelhallOn(store: Store, options: DuelhallOptions): Promise<Duelhall> {
  const publicUrl = options.publicUrl === undefined ? undefined : checkPublicUrl(options.publicUrl);
  const limits = limitsWith(options.limits);
  const proxies = new Proxies(options.trustProxy);
  const origins = new Origins([...(options.allowOrigin ?? []), ...(publicUrl ? [publicUrl] : [])], proxies);
  const logger = options.logger ?? pino({ level: 'warn' }, process.stderr);

  const io = createSocketServer(limits, origins, logger);
  const clock = new StoreClock(store, logger);
  const metrics = new Metrics();
  const thinkers = new ThinkingPool(undefined, limits.maxThinkMs);
  const remotePresence = new RemotePresence(store.peers, clock);
  const services: Services = {
    store,
    clock,
    remotePresence,
    slicer: new Slicer(),
    stalls: new Stalls(),
    thinkers,
    limits,
    metrics,
    logger,
  };
  const rooms = new Rooms(services);
  const upkeep = new Upkeep(rooms, services);
  const lobby = new Lobby(rooms, services);
  const access = new RoomAccess(rooms, limits);
  const dispatcher = serveSockets(io, access, lobby, proxies, services);
  metrics.gauge('duelhall_rooms', 'Rooms in memory.', () => rooms.inMemory);
  metrics.gauge('duelhall_sockets', 'Connected sockets.', () => io.sockets.sockets.size);

  async function close(): Promise<void> {
    lobby.close();
    upkeep.stop();
    await dispatcher.finish();
    await rooms.close();
    if (io.sockets.sockets.size > 0) await sleep(LAST_WORDS_MS);
    // Only the transports, so that clients come back by themselves when a server does.
    io.engine?.close();
    clock.stop();
    services.stalls.stop();
    metrics.close();
    await Promise.all([thinkers.close(), store.close()]);
  }

  try {
    await clock.start();
    await upkeep.start();
  } catch (error) {
    await close();
    throw error;
  }

  let networkUrl = (): string | undefined => undefined;
  let closing: Promise<void> | undefined;
  const findRoom: FindRoom = (request) => access.findLatest(proxies.addressOf(request), request.params.code);
  const addresses = { publicUrl, networkUrl: () => networkUrl() };
  return {
    router: createRoutes({ findRoom, lobby, origins, addresses }, services),
    attach(server, path = '/'): void {
      const prefix = `/${path}/`.replace(/\/+/g, '/').slice(0, -1);
      io.path(`${prefix}/socket.io`).attach(server);
      networkUrl = (): string | undefined => {
        const address = server.address();
        const [url] = typeof address === 'object' && address ? networkUrls(address) : [];
        return url && `${url}${prefix}`;
      };
    },
    close: () => (closing ??= close()),
  };
}
