import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/messages.js';
import { quoted } from '../../shared/text/printable.js';
import { checkInsides } from '../delivery/frames.js';
import type { Origins } from '../guards/origins.js';
import { perMinute } from '../guards/rate-limiter.js';
import type { Limits } from '../limits.js';

export function createSocketServer(limits: Limits, origins: Origins, logger: Logger): Server {
  checkInsides();
  const warnings = perMinute(1);
  const io = new Server({
    serveClient: false,
    // Shorter than the defaults, which take 45 s to notice that a player has gone.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    // Past this socket.io just hangs up, so it is well above the limit, which gets an answer.
    maxHttpBufferSize: 2 * Math.max(limits.maxMessageBytes, MAX_MESSAGE_BYTES),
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
  return io;
}
