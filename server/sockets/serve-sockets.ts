import type { Server, Socket } from 'socket.io';
import { type Answer, isWorthRetrying, type Refusal } from '../../shared/protocol/answers.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { authSchema } from '../../shared/protocol/requests.js';
import { releaseHandshake, SocketOutlet } from '../delivery/frames.js';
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
  const outlets = new WeakMap<Socket['conn'], SocketOutlet>();

  /** A client may connect again over the same transport. */
  function outletOf({ conn }: Socket): SocketOutlet {
    const outlet = outlets.get(conn) ?? new SocketOutlet(conn, limits.maxBacklogBytes);
    outlets.set(conn, outlet);
    return outlet;
  }

  async function admit(socket: Socket, known?: Sender): Promise<Answer<{ connection: Connection }>> {
    const { id, request, handshake } = socket;
    const address = proxies.addressOf(request);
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
        outlet: outletOf(socket),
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

  function turnAway({ request }: Socket, error: Refusal['error']): Error {
    metrics.refusals.inc({ code: error.code });
    if (isWorthRetrying(error.code) && warnings.spend(error.code))
      logger.warn({ address: proxies.addressOf(request) }, `Refused a socket: ${error.message}`);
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

  io.on('connection', (socket) => {
    const connection: Connection = socket.data;
    connections.add(connection.address, 1);
    releaseHandshake(socket);
    socket.onAny((name: unknown, ...args: unknown[]) => dispatcher.dispatch(socket, name, args));
    const stopWatching = connection.bearer && devices.watch(connection.bearer, () => socket.disconnect(true));
    socket.on('disconnect', () => {
      stopWatching?.();
      pairing.leave(connection);
      connections.add(connection.address, -1);
      connection.isOpen = false;
      lobby.unwatch(connection);
      for (const room of connection.joined.values()) room.audience.leave(connection);
    });
  });
  blocks.enforcers.push(() => {
    // Dropped, so that its client connects again and is told why it can't.
    for (const { data } of io.sockets.sockets.values()) if (blocks.refuse(data)) data.outlet.drop();
  });
  return dispatcher;
}
