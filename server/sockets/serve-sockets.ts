import { Server, type Socket } from 'socket.io';
import type { z } from 'zod';
import { type Answer, refuse } from '../../shared/protocol/answers.js';
import { check } from '../../shared/protocol/check.js';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/messages.js';
import { authSchema, REQUEST_SCHEMAS, type RequestName } from '../../shared/protocol/requests.js';
import { StoreError } from '../errors.js';
import { personOf } from '../identity.js';
import type { Lobby } from '../rooms/lobby.js';
import type { RoomServices } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import type { Wire } from '../rooms/wire.js';
import { type Connection, createHandlers, type Handlers } from './handlers.js';

const UNKNOWN_REQUEST = refuse(
  'bad_request',
  `Unknown event. The requests are ${Object.keys(REQUEST_SCHEMAS).join(', ')}.`,
);

export function createSocketServer(): Server {
  // Shorter than the defaults, which take 45 s to notice that a player has gone.
  return new Server({
    serveClient: false,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  });
}

export function wireOver(io: Server): Wire {
  return {
    send(listeners, name, message): void {
      // An empty list would mean every socket.
      if (listeners.length > 0) io.to(listeners.map(({ id }) => id)).emit(name, message);
    },
    // Closing the transport, because a client does not come back after `disconnect()`.
    drop: ({ id }) => io.sockets.sockets.get(id)?.conn.close(true),
  };
}

export function serveSockets(io: Server, rooms: Rooms, lobby: Lobby, services: RoomServices): void {
  const handlers = createHandlers(rooms, lobby, services.clock);

  io.use((socket, next) => {
    const auth = check(authSchema, socket.handshake.auth);
    if (!auth.ok) return next(Object.assign(new Error(`auth.${auth.error.message}`), { data: auth.error }));
    const { token, name } = auth.value;
    const person = token ? personOf(token) : null;
    socket.data = {
      id: socket.id,
      person,
      name: name ?? '',
      isOpen: true,
      joined: new Map(),
    } satisfies Connection;
    next();
  });

  io.on('connection', (socket) => {
    const connection: Connection = socket.data;
    socket.onAny(
      (name: unknown, ...args: unknown[]) => void dispatch(handlers, socket, name, args, services),
    );
    // A client may name its event "error", and an emitter throws on one that nobody listens for.
    socket.on('error', () => undefined);
    socket.on('disconnect', () => {
      connection.isOpen = false;
      lobby.unwatch(connection);
      for (const room of connection.joined.values()) room.audience.leave(connection);
    });
  });
}

/** Takes anything a client can send, and never throws: an uncaught error here would end the process. */
async function dispatch(
  handlers: Handlers,
  socket: Socket,
  name: unknown,
  args: unknown[],
  { clock, logger }: RoomServices,
): Promise<void> {
  const acknowledge = typeof args.at(-1) === 'function' ? (args.pop() as (answer: Answer) => void) : null;
  const reply = (answer: Answer): void => {
    if (acknowledge) acknowledge(answer);
    else if (!answer.ok)
      socket.emit('request:refused', { request: String(name).slice(0, 64), error: answer.error });
  };
  try {
    if (typeof name !== 'string' || !Object.hasOwn(REQUEST_SCHEMAS, name)) return reply(UNKNOWN_REQUEST);
    const request = check(REQUEST_SCHEMAS[name as RequestName] as z.ZodType, args[0]);
    if (!request.ok) return reply(request);
    await handlers[name as RequestName](socket.data, request.value as never, reply);
  } catch (error) {
    const storeFailed = error instanceof StoreError;
    // The heartbeat reports a store that is away, but its small write may still fit on a full disk.
    if (!storeFailed || clock.isHealthy) logger.error({ err: error, request: name }, 'A request failed');
    if (storeFailed) return reply(refuse('unavailable', "The server can't reach its store. Try again."));
    reply(refuse('internal', 'The server failed at that request. Its log has the cause.'));
  }
}
