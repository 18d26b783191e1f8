import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server } from 'socket.io';
import { Decoder, Encoder, type Packet, PacketType } from 'socket.io-parser';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/messages.js';
import { quoted } from '../../shared/text/printable.js';
import { perMinute } from '../base/rate-limiter.js';
import { type Origins, ownUpgradeListeners } from '../guards/addresses.js';
import type { Services } from '../services.js';
import type { SocketAdmission, SocketConnection } from './admission.js';
import type { Request } from './dispatcher.js';
import { keepSessionsTogether, type Siblings } from './hand-over.js';
import { SocketTransport } from './socket-transport.js';

/** Shorter than socket.io's defaults, which take 45 s to notice that a player has gone. */
export const PINGS = { pingInterval: 10_000, pingTimeout: 10_000 } as const;

export interface SocketServer {
  attach(server: HttpServer, path: string): void;
  /** Only the transports, so that clients come back by themselves when a server does. */
  close(): void;
}

/** Node leaves an upgrade to its listeners. If all are ours and none serves its path, it would stay open for ever. */
function closeIfStray(server: HttpServer, { url = '' }: IncomingMessage, socket: Duplex): void {
  const paths = server.listeners('upgrade').map((listener) => ownUpgradeListeners.get(listener));
  if (paths.every((path) => path === null || (path !== undefined && !url.startsWith(`${path}/`))))
    socket.destroy();
  // While an app decides, a peer that hangs up must not end the process.
  else socket.on('error', ignore);
}

function ignore(): void {}

/** Hands on each event whole, as one `request`, so that we write its answer from text that is encoded already. */
class RequestDecoder extends Decoder {
  /** The size of the text being decoded, which is all of its packet. Bytes come as one part of several. */
  private textBytes: number | undefined;

  constructor() {
    super();
    this.on('decoded', (packet: Packet) => {
      if (packet.type !== PacketType.EVENT) return;
      const request: Request = { id: packet.id, data: packet.data, bytes: this.textBytes };
      [packet.id, packet.data] = [undefined, ['request', request]];
    });
  }

  override add(chunk: unknown): void {
    this.textBytes = typeof chunk === 'string' ? Buffer.byteLength(chunk) : undefined;
    super.add(chunk);
  }
}

function serveSockets(io: Server, admission: SocketAdmission, maxBacklogBytes: number): void {
  io.use(async (socket, next) => {
    const transport = new SocketTransport(socket, maxBacklogBytes);
    const admitted = await admission.admit(socket.request, socket.handshake.auth, transport);
    if (!admitted.ok) return next(Object.assign(new Error(admitted.error.message), { data: admitted.error }));
    socket.data = admitted.connection;
    next();
  });

  io.on('connection', (socket) => {
    const connection: SocketConnection = socket.data;
    admission.enter(connection);
    socket.on('request', (request: Request) => admission.dispatcher.dispatch(connection, request));
    socket.on('disconnect', () => admission.leave(connection));
  });
}

export function createSocketServer(
  admission: SocketAdmission,
  origins: Origins,
  { limits, logger }: Services,
  siblings?: Siblings,
): SocketServer {
  const { maxBacklogBytes } = limits;
  // Past this a socket is just cut, so it is well above the limit, which gets an answer.
  const maxPayload = 2 * Math.max(limits.maxMessageBytes, MAX_MESSAGE_BYTES);
  const warnings = perMinute(1);
  const io = new Server({
    ...PINGS,
    serveClient: false,
    // It would cut an app's own websockets that take over a second to accept.
    destroyUpgrade: false,
    connectTimeout: PINGS.pingInterval,
    maxHttpBufferSize: maxPayload,
    parser: { Encoder, Decoder: RequestDecoder },
    cors: { origin: (origin, decide) => decide(null, origins.isListed(origin)) },
    // CORS doesn't cover websockets.
    allowRequest(request, decide): void {
      const isPermitted = origins.permits(request);
      if (!isPermitted && warnings.spend('origin')) {
        const origin = quoted(request.headers.origin ?? '');
        logger.warn(`Refused a page from ${origin}. If it is yours, see --public-url and --allow-origin.`);
      }
      decide(isPermitted ? null : 'This origin is not allowed.', isPermitted);
    },
  });
  serveSockets(io, admission, maxBacklogBytes);
  return {
    attach(server, path): void {
      const others = server.listeners('upgrade');
      io.path(path).attach(server);
      if (siblings) keepSessionsTogether(io, server, siblings, maxPayload);
      server.on('upgrade', (request, socket) => closeIfStray(server, request, socket));
      for (const listener of server.listeners('upgrade'))
        if (!others.includes(listener)) ownUpgradeListeners.set(listener, path);
    },
    close(): void {
      io.engine?.close();
    },
  };
}
