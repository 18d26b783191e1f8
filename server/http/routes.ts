import compression from 'compression';
import { type ErrorRequestHandler, Router } from 'express';
import helmet from 'helmet';
import { StoreError } from '../errors.js';
import type { Lobby } from '../rooms/lobby.js';
import type { RoomServices } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { apiRoutes, sendError } from './api.js';
import { pageRoutes, type ShareAddresses } from './pages.js';

/** Only these get our headers, so that an embedding app's own routes are left alone. */
const OWN_PATHS = [/^\/$/, '/r', '/editor', '/assets', '/api/rooms', '/healthz'];

// Nothing here may insist on https: a school network often has only http.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
      objectSrc: ["'none'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function createRoutes(
  rooms: Rooms,
  lobby: Lobby,
  { clock, logger }: RoomServices,
  addresses: ShareAddresses,
): Router {
  const handleError: ErrorRequestHandler = (error, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (error instanceof StoreError)
      return sendError(response, 'unavailable', "The server can't reach its store. Try again.");
    if (error?.status >= 400 && error.status < 500)
      return sendError(response, 'bad_request', 'That request is malformed.');
    logger.error({ err: error }, 'A route failed');
    sendError(response, 'internal', 'The server failed at that request. Its log has the cause.');
  };

  return Router()
    .use(OWN_PATHS, securityHeaders, compression())
    .get('/healthz', (_request, response) => {
      response.set('Cache-Control', 'no-store').type('text');
      if (clock.isHealthy) response.send('ok\n');
      else response.status(503).send('The store cannot be written.\n');
    })
    .use('/api/rooms', apiRoutes(rooms, lobby))
    .use(pageRoutes(rooms, addresses))
    .use(handleError);
}
