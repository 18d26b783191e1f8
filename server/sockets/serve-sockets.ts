import type { Server, Socket } from 'socket.io';
import { type Answer, isWorthRetrying, type Refusal } from '../../shared/protocol/answers.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { authSchema } from '../../shared/protocol/requests.js';
import { type Request, releaseHandshake, SocketOutlet, takeOverRequests } from '../delivery/frames.js';
import type { ConnectionCount } from '../guards/connection-count.js';
import type { Proxies } from '../guards/proxies.js';
import { perMinute } from '../guards/rate-limiter.js';
import type { RoomAccess } from '../guards/room-access.js';
import type { Blocks } from '../operator/blocks.js';
import { type Authenticate, identify, type Sender } from '../people/identity.js';
import type { People } from '../people/people.js';
import type { Lobby } from '../rooms/lobby.js';
import { refusalFor, type Services } from '../services.js';
import { Dispatcher } from './dispatcher.js';
import { type Connection, createHandlers } from './handlers.js';

export interface SocketParts {
  access: RoomAccess;
  lobby: Lobby;
  people: People;
  proxies: Proxies;
  connections: ConnectionCount;
  blocks: Blocks;
  authenticate: Authenticate | undefined;
}

export function serveSockets(
  io: Server,
  { access, lobby, people: { devices, pairing }, proxies, connections, blocks, authenticate }: SocketParts,
  services: Services,
): Dispatcher {
  const { limits, metrics, logger } = services;
  const warnings = perMinute(1);
  const dispatcher = new Dispatcher(createHandlers(access, lobby, pairing, blocks, services), services);
  const transports = new WeakMap<Socket['conn'], { outlet: SocketOutlet; address: string }>();

  /** A client may connect again over the same transport, whose headers are gone by then. */
  function transportOf({ conn, request }: Socket): { outlet: SocketOutlet; address: string } {
    const known = transports.get(conn) ?? {
      outlet: new SocketOutlet(conn, limits.maxBacklogBytes),
      address: proxies.addressOf(request),
    };
    transports.set(conn, known);
    return known;
  }

  async function admit(socket: Socket, known?: Sender): Promise<Answer<{ connection: Connection }>> {
    const { id, handshake } = socket;
    const { address, outlet } = transportOf(socket);
    const auth = check(authSchema, handshake.auth);
    if (!auth.ok) return refuseFor('bad_request', 'bad_fields', { causes: `auth.${auth.error.message}` });
    const { token, name, display } = auth.value;
    const found = token && !known ? await devices.bearerOf(token) : undefined;
    if (found?.ok === false) return found;
    // A projector in the host's browser must stay nobody, so that nothing sealed is sent to it.
    const person = known ? (display ? null : known.person) : (found?.bearer.person ?? null);
    // After the wait, or all who came during it would pass.
    const objection = blocks.refuse({ address, person }) ?? connections.refuseAnother(address);
    if (objection) return objection;
    return {
      ok: true,
      connection: {
        id,
        address,
        outlet,
        person,
        name: known?.name || (name ?? ''),
        known,
        bearer: found?.bearer,
        isDisplay: display === true && !person,
        isOpen: true,
        joined: new Map(),
      },
    };
  }

  function turnAway(socket: Socket, error: Refusal['error']): Error {
    metrics.refusals.inc({ code: error.code });
    if (isWorthRetrying(error.code) && warnings.spend(error.code))
      logger.warn({ address: transportOf(socket).address }, `Refused a socket: ${error.message}`);
    return Object.assign(new Error(error.message), { data: error });
  }

  async function admitUser(socket: Socket): Promise<Answer<{ connection: Connection }>> {
    const known = authenticate && (await identify(authenticate, socket.request));
    return known === null ? refuseFor('forbidden', 'not_signed_in') : admit(socket, known);
  }

  io.use(async (socket, next) => {
    const admission = await admitUser(socket).catch((error) => refusalFor(error, 'authenticate', services));
    if (!admission.ok) return next(turnAway(socket, admission.error));
    socket.data = admission.connection;
    next();
  });

  // These two are shared, so that an idle socket holds no closure.
  function onRequest(this: Socket, request: Request): void {
    if (this.connected) dispatcher.dispatch(this.data, request);
  }

  function onDisconnect(this: Socket): void {
    const connection: Connection = this.data;
    pairing.leave(connection);
    connections.add(connection.address, -1);
    connection.isOpen = false;
    lobby.unwatch(connection);
    for (const room of connection.joined.values()) room.audience.leave(connection);
  }

  io.on('connection', (socket) => {
    const { address, bearer }: Connection = socket.data;
    connections.add(address, 1);
    releaseHandshake(socket, { keepsRequest: authenticate !== undefined });
    takeOverRequests(socket, onRequest);
    socket.on('disconnect', onDisconnect);
    if (bearer)
      socket.on(
        'disconnect',
        devices.watch(bearer, () => socket.disconnect(true)),
      );
  });
  blocks.enforcers.push(() => {
    // Dropped, so that its client connects again and is told why it can't.
    for (const { data } of io.sockets.sockets.values()) if (blocks.refuse(data)) data.outlet.drop();
  });
  return dispatcher;
}
