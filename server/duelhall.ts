import type { Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Router } from 'express';
import { pino } from 'pino';
import { StoreError, UserError } from './base/errors.js';
import { EventLoopPauses, Scheduler } from './base/scheduler.js';
import { DEFAULT_DATA_FOLDER, limitsWith } from './base/settings.js';
import { FamilyPresence, RemotePresence } from './cluster/presence.js';
import { StoreClock } from './cluster/store-clock.js';
import { networkUrls, Origins, Proxies } from './guards/addresses.js';
import { Password } from './guards/password.js';
import type { FindRoom } from './http/api.js';
import { PlainHttp } from './http/plain-http.js';
import { keepBodiesFromFormParsers } from './http/requests.js';
import { createRoutes } from './http/routes.js';
import { Lobby } from './lobby/lobby.js';
import { Blocks, Operator } from './operator/operator.js';
import { checkOptions, checkPublicUrl, type DuelhallOptions, gamesByName } from './options.js';
import { People } from './people/people.js';
import { Rooms } from './rooms/rooms.js';
import type { Services } from './services.js';
import { SocketAdmission } from './sockets/admission.js';
import { OpenConnections } from './sockets/open-connections.js';
import { RoomAccess } from './sockets/room-access.js';
import { createSocketServer } from './sockets/socket-server.js';
import { openStore } from './store/open-store.js';
import { unusableFolder } from './store/sqlite/sqlite-store.js';
import { StorageQuota } from './store/storage-quota.js';
import type { Store } from './store/store.js';
import { ThinkingPool } from './threads/thinking-pool.js';
import { Upkeep } from './upkeep.js';
import type { Worker } from './workers/worker.js';

/** Time for the last answers to leave, before their sockets are closed. */
const LAST_WORDS_MS = 50;

export interface Duelhall {
  /** The page and the routes, to mount in an express app. */
  router: Router;
  /** Serves the sockets on an HTTP server. `path` is where the router is mounted. */
  attach(server: HttpServer, path?: string): void;
  /** Finishes what is in flight and lets go of the store. The HTTP server is the caller's to close. */
  close(): Promise<void>;
}

export async function createDuelhall(options: DuelhallOptions = {}): Promise<Duelhall> {
  checkOptions(options);
  return takeStore(await openStore(options), options);
}

/** As `createDuelhallOn`, and if that fails it closes the store and says why. */
export function takeStore(store: Store, options: DuelhallOptions, worker?: Worker): Promise<Duelhall> {
  return createDuelhallOn(store, options, worker).catch(async (error) => {
    await store.close();
    if (!(error instanceof StoreError)) throw error;
    throw options.databaseUrl
      ? new UserError(`Can't keep rooms in the database: ${error.message}.`)
      : unusableFolder(options.data ?? DEFAULT_DATA_FOLDER, error);
  });
}

export async function createDuelhallOn(
  store: Store,
  options: DuelhallOptions,
  worker?: Worker,
): Promise<Duelhall> {
  const publicUrl = options.publicUrl === undefined ? undefined : checkPublicUrl(options.publicUrl);
  const authenticate = options.authenticate ?? undefined;
  const limits = limitsWith(options.limits);
  const proxies = new Proxies(options.trustProxy);
  const origins = new Origins([...(options.allowOrigin ?? []), ...(publicUrl ? [publicUrl] : [])], proxies);
  const logger = options.logger ?? pino({ level: 'warn' }, process.stderr);

  const clock = new StoreClock(store, logger);
  const hasReader = options.metrics === 'open' || Boolean(options.operatorSecret);
  const metrics = hasReader ? new (await import('./base/metrics.js')).Metrics(worker?.metrics) : undefined;
  const thinkers = new ThinkingPool(undefined, limits.maxThinkMs);
  const remotePresence = new RemotePresence(store.peers, clock);
  const services: Services = {
    games: gamesByName(options.games),
    onResult: options.onResult ?? undefined,
    store,
    clock,
    remotePresence,
    familyPresence: new FamilyPresence(),
    storageQuota: new StorageQuota(limits.maxBytesPerDay),
    scheduler: new Scheduler(),
    pauses: new EventLoopPauses(),
    thinkers,
    limits,
    metrics,
    logger,
  };
  const rooms = new Rooms(services);
  const people = new People(rooms, services);
  const { operatorSecret, hostPassword } = options;
  const blocks = new Blocks(services);
  const upkeep = new Upkeep(rooms, people, blocks, services);
  const lobby = new Lobby(rooms, blocks, options.lobby !== 'off', services);
  const access = new RoomAccess(rooms, services, {
    hostPassword: hostPassword ? new Password(hostPassword) : undefined,
    keepsAddresses: Boolean(operatorSecret),
  });
  const connections = new OpenConnections(limits, people.devices, blocks);
  const admission = new SocketAdmission(
    { access, lobby, people, proxies, connections, blocks, authenticate },
    services,
  );
  const { dispatcher } = admission;
  const sockets = createSocketServer(admission, origins, services, worker);
  const findRoom: FindRoom = (request) => access.findLatest(proxies.addressOf(request), request.params.code);
  const plainHttp = new PlainHttp({ findRoom, dispatcher, connections, proxies }, services);
  metrics?.gauge('duelhall_rooms', 'Rooms in memory.', () => rooms.inMemory);

  async function close(): Promise<void> {
    lobby.close();
    upkeep.stop();
    await dispatcher.finish();
    await people.close();
    await rooms.close();
    if (connections.total > 0) await sleep(LAST_WORDS_MS);
    sockets.close();
    plainHttp.close();
    clock.stop();
    services.pauses.stop();
    metrics?.close();
    await Promise.all([thinkers.close(), store.close()]);
  }

  let networkUrl = (): string | undefined => undefined;
  let closing: Promise<void> | undefined;
  const addresses = { publicUrl, networkUrl: () => networkUrl() };
  let router: Router;
  try {
    router = createRoutes(
      {
        findRoom,
        lobby,
        people,
        proxies,
        origins,
        blocks,
        authenticate,
        plainRoutes: plainHttp.router,
        site: { ...addresses, hasOperator: Boolean(operatorSecret), hasLobby: lobby.isOpen },
        moderation: operatorSecret
          ? { secret: new Password(operatorSecret), operator: new Operator(rooms, blocks, services) }
          : undefined,
        hasOpenMetrics: options.metrics === 'open',
      },
      services,
    );
    await clock.start();
    await upkeep.start();
  } catch (error) {
    await close();
    throw error;
  }

  return {
    router,
    attach(server, path = '/'): void {
      const prefix = `/${path}/`.replace(/\/+/g, '/').slice(0, -1);
      sockets.attach(server, `${prefix}/socket.io`);
      keepBodiesFromFormParsers(server, prefix);
      networkUrl = (): string | undefined => {
        const address = server.address();
        const [url] = typeof address === 'object' && address ? networkUrls(address) : [];
        return url && `${url}${prefix}`;
      };
    },
    close: () => (closing ??= close()),
  };
}
