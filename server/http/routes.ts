import compression from 'compression';
import { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import type { Origins } from '../guards/origins.js';
import type { Lobby } from '../rooms/lobby.js';
import type { Services } from '../services.js';
import { refusalFor } from '../services.js';
import { apiRoutes, type FindRoom, sendError } from './api.js';
import { pageRoutes, type ShareAddresses } from './pages.js';

/** Only these get our headers, so that an embedding app's own routes are left alone. */
const OWN_PATHS = [/^\/$/, '/r', '/editor', '/assets', '/api/rooms', '/healthz', '/metrics'];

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

export interface RouteParts {
  findRoom: FindRoom;
  lobby: Lobby;
  origins: Origins;
  addresses: ShareAddresses;
}

export function createRoutes(
  { findRoom, lobby, origins, addresses }: RouteParts,
  services: Services,
): Router {
  const { clock, metrics } = services;

  const checkOrigin: RequestHandler = (request, response, next) => {
    if (!origins.permits(request)) return sendError(response, 'forbidden', 'This origin is not allowed.');
    if (origins.isListed(request.headers.origin))
      response.set('Access-Control-Allow-Origin', request.headers.origin);
    next();
  };

  const handleError: ErrorRequestHandler = (error, request, response, next) => {
    if (response.headersSent) return next(error);
    if (error?.status >= 400 && error.status < 500)
      return sendError(response, 'bad_request', 'That request is malformed.');
    const { code, message } = refusalFor(error, request.path, services).error;
    sendError(response, code, message);
  };

  return Router()
    .use(OWN_PATHS, securityHeaders, compression())
    .get('/healthz', (_request, response) => {
      response.set('Cache-Control', 'no-store').type('text');
      if (clock.isHealthy) response.send('ok\n');
      else response.status(503).send('The store is full or away.\n');
    })
    .get('/metrics', async (_request, response) => {
      response
        .set('Cache-Control', 'no-store')
        .type(metrics.registry.contentType)
        .send(await metrics.registry.metrics());
    })
    .use('/api/rooms', checkOrigin, apiRoutes(findRoom, lobby, services))
    .use(pageRoutes(findRoom, addresses))
    .use(handleError);
}
