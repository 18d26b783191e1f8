import type { Server as HttpServer } from 'node:http';
import type { Router } from 'express';
import { type Logger, pino } from 'pino';
import { StoreError } from './errors.js';
import { networkUrls } from './http/addresses.js';
import { createRoutes } from './http/routes.js';
import { Lobby } from './rooms/lobby.js';
import type { RoomServices } from './rooms/room.js';
import { Rooms } from './rooms/rooms.js';
import { StoreClock } from './rooms/store-clock.js';
import { DEFAULT_DATA_FOLDER } from './settings.js';
import { createSocketServer, serveSockets, wireOver } from './sockets/serve-sockets.js';
import { openSqliteStore, unusableFolder } from './store/sqlite/sqlite-store.js';
import type { Store } from './store/store.js';
import { ThinkingPool } from './threads/thinking-pool.js';
import { UserError } from './user-error.js';

export interface DuelhallOptions {
  /** The folder for the rooms' database. */
  data?: string;
  /** The address that links and QR codes carry, when people reach the service through a proxy or a name. */
  publicUrl?: string;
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
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UserError(
      `The public URL must look like https://example.org/games, not ${JSON.stringify(text)}.`,
    );
  return `${url.origin}${url.pathname.replace(/\/+$/, '')}`;
}

export async function createDuelhall(options: DuelhallOptions = {}): Promise<Duelhall> {
  const publicUrl = options.publicUrl === undefined ? undefined : checkPublicUrl(options.publicUrl);
  const folder = options.data ?? DEFAULT_DATA_FOLDER;
  const store = await openSqliteStore(folder);
  return createDuelhallOn(store, { ...options, publicUrl }).catch((error) => {
    throw error instanceof StoreError ? unusableFolder(folder, error) : error;
  });
}

export async function createDuelhallOn(store: Store, options: DuelhallOptions): Promise<Duelhall> {
  const logger = options.logger ?? pino({ level: 'warn' }, process.stderr);
  const io = createSocketServer();
  const clock = new StoreClock(store, logger);
  const services: RoomServices = { store, clock, logger, wire: wireOver(io), thinkers: new ThinkingPool() };
  const rooms = new Rooms(services);
  const lobby = new Lobby(rooms, services);
  let networkUrl = (): string | undefined => undefined;
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    lobby.close();
    await rooms.close();
    // Only the transports, so that clients come back by themselves when a server does.
    io.engine?.close();
    clock.stop();
    await Promise.all([services.thinkers.close(), store.close()]);
  }

  try {
    await clock.start();
    await rooms.start();
  } catch (error) {
    await close();
    throw error;
  }
  serveSockets(io, rooms, lobby, services);

  return {
    router: createRoutes(rooms, lobby, services, {
      publicUrl: options.publicUrl,
      networkUrl: () => networkUrl(),
    }),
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
