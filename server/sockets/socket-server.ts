import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server } from 'socket.io';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/messages.js';
import { quoted } from '../../shared/text/printable.js';
import { perMinute } from '../base/rate-limiter.js';
import type { Origins } from '../guards/addresses.js';
import type { Services } from '../services.js';
import type { SocketAdmission } from './admission.js';
import { DirectSockets, PINGS } from './direct-sockets.js';
import { servePolledSockets } from './polled-sockets.js';

export interface SocketServer {
  attach(server: HttpServer, path: string): void;
  /** Only the transports, so that clients come back by themselves when a server does. */
  close(): void;
}

/** Our listeners for upgrades, each with the path that it serves, if any. */
export const ownUpgradeListeners: WeakMap<object, string | null> = new WeakMap();

/** Node leaves an upgrade to its listeners. If all are ours and none serves its path, it would stay open for ever. */
function closeIfStray(server: HttpServer, { url = '' }: IncomingMessage, socket: Duplex): void {
  const paths = server.listeners('upgrade').map((listener) => ownUpgradeListeners.get(listener));
  if (paths.every((path) => path === null || (path !== undefined && !url.startsWith(`${path}/`))))
    socket.destroy();
  // While an app decides, a peer that hangs up must not end the process.
  else socket.on('error', ignore);
}

function ignore(): void {}

/** socket.io checks every handshake. It then serves those that poll, and this engine keeps the rest from it. */
function engineFor(direct: DirectSockets): new () => WebSocketServer {
  return class extends WebSocketServer {
    override handleUpgrade(
      request: IncomingMessage,
      tcp: Duplex,
      head: Buffer,
      toSocketIo: (websocket: WebSocket, request: IncomingMessage) => void,
    ): void {
      const query = new URLSearchParams(request.url?.split('?')[1]);
      const isDirect = query.get('EIO') === '4' && !query.has('sid') && !query.has('b64');
      super.handleUpgrade(
        request,
        tcp,
        head,
        isDirect ? (opened): void => direct.open(opened, tcp, request) : toSocketIo,
      );
    }
  };
}

export function createSocketServer(
  admission: SocketAdmission,
  origins: Origins,
  { limits, logger }: Services,
): SocketServer {
  const { maxBacklogBytes } = limits;
  // Past this a socket is just cut, so it is well above the limit, which gets an answer.
  const maxPayload = 2 * Math.max(limits.maxMessageBytes, MAX_MESSAGE_BYTES);
  const direct = new DirectSockets({ admission, maxBacklogBytes, maxPayload });
  const warnings = perMinute(1);
  const io = new Server({
    ...PINGS,
    serveClient: false,
    // It would cut an app's own websockets that take over a second to accept.
    destroyUpgrade: false,
    connectTimeout: PINGS.pingInterval,
    maxHttpBufferSize: maxPayload,
    wsEngine: engineFor(direct),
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
  servePolledSockets(io, admission, maxBacklogBytes);
  return {
    attach(server, path): void {
      const others = server.listeners('upgrade');
      io.path(path).attach(server);
      server.on('upgrade', (request, socket) => closeIfStray(server, request, socket));
      for (const listener of server.listeners('upgrade'))
        if (!others.includes(listener)) ownUpgradeListeners.set(listener, path);
    },
    close(): void {
      io.engine?.close();
      direct.close();
    },
  };
}
