import compression from 'compression';
import { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { TOKEN_HEADER } from '../../shared/protocol/people.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { type Authenticate, identify } from '../base/identity.js';
import type { Origins, Proxies } from '../guards/addresses.js';
import type { Password } from '../guards/password.js';
import type { Lobby } from '../lobby/lobby.js';
import type { Blocks, Operator } from '../operator/operator.js';
import type { People } from '../people/people.js';
import type { Services } from '../services.js';
import { refusalFor } from '../services.js';
import { apiRoutes, type FindRoom, gameRoutes, refuseRoute, sendRefusal } from './api.js';
import { operatorRoutes, reportRoute, requireSecret } from './operator-routes.js';
import { gamePagesOf, isEmbed, pageRoutes, type Site } from './pages.js';
import { PEOPLE_PATHS, peopleRoutes } from './people-routes.js';
import { findDevice, visitorOf } from './requests.js';

/** Only these get our headers, so that an embedding app's own routes are left alone. */
const OWN_PATHS = [
  /^\/$/,
  '/r',
  /^\/watch\/?$/,
  /^\/me\/?$/,
  '/operator',
  '/assets',
  '/api/rooms',
  ...PEOPLE_PATHS,
  '/healthz',
  '/metrics',
];

// Nothing here may insist on https: a school network often has only http.
const headersFor = (mayBeFramed: boolean): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: [mayBeFramed ? '*' : "'self'"],
        objectSrc: ["'none'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: !mayBeFramed,
    crossOriginResourcePolicy: !mayBeFramed,
  });
const [securityHeaders, embedHeaders] = [headersFor(false), headersFor(true)];
const pageHeaders: RequestHandler = (request, response, next) =>
  (request.baseUrl.toLowerCase().endsWith('/r') && isEmbed(request) ? embedHeaders : securityHeaders)(
    request,
    response,
    next,
  );

export interface RouteParts {
  findRoom: FindRoom;
  plainRoutes: Router;
  lobby: Lobby;
  people: People;
  proxies: Proxies;
  origins: Origins;
  authenticate: Authenticate | undefined;
  blocks: Blocks;
  site: Site;
  /** Only with an operator's secret. */
  moderation: { secret: Password; operator: Operator } | undefined;
  hasOpenMetrics: boolean;
}

export function createRoutes(parts: RouteParts, services: Services): Router {
  const { findRoom, lobby, people, proxies, origins, blocks, moderation, authenticate } = parts;
  const { clock, metrics } = services;

  const checkOrigin: RequestHandler = (request, response, next) => {
    if (!origins.permits(request)) return sendRefusal(response, refuseFor('forbidden', 'origin_not_allowed'));
    if (origins.isListed(request.headers.origin))
      response.set('Access-Control-Allow-Origin', request.headers.origin);
    next();
  };

  // It never allows credentials, so even a listed site's page must bring a token of its own.
  const answerPreflight: RequestHandler = (_request, response) => {
    response.set(
      'Access-Control-Allow-Headers',
      `Authorization, ${TOKEN_HEADER}, Content-Type, Last-Event-ID`,
    );
    response.set('Access-Control-Allow-Methods', 'GET, POST, DELETE');
    response.set('Access-Control-Max-Age', '600').sendStatus(204);
  };

  const requireUser: RequestHandler = async (request, response, next) => {
    // An error of the app's with a status of its own must not pass for a malformed request.
    response.locals.user =
      authenticate &&
      (await identify(authenticate, request).catch((cause) =>
        Promise.reject(new Error('authenticate failed', { cause })),
      ));
    if (response.locals.user !== null) return next();
    const refusal = refuseFor('forbidden', 'not_signed_in');
    response.set('Cache-Control', 'no-store');
    if (request.accepts(['json', 'html']) === 'json') sendRefusal(response, refusal, 401);
    else response.status(401).type('text').send(`${refusal.error.message}\n`);
  };

  const refuseBlocked: RequestHandler = (request, response, next) => {
    const visitor = visitorOf(request, response);
    const person = (visitor.ok && visitor.sender?.person) || null;
    const objection = blocks.refuse({ address: proxies.addressOf(request), person });
    if (objection) sendRefusal(response, objection);
    else next();
  };

  const sendMetrics: RequestHandler = async (_request, response, next) => {
    if (!metrics) return next();
    response
      .set('Cache-Control', 'no-store')
      .type(metrics.registry.contentType)
      .send(await metrics.read());
  };

  const handleError: ErrorRequestHandler = (error, request, response, next) => {
    if (response.headersSent) return next(error);
    if (error?.status >= 400 && error.status < 500)
      return sendRefusal(response, refuseFor('bad_request', 'malformed'));
    sendRefusal(response, refusalFor(error, request.path, services));
  };

  const routes = Router();
  for (const [path, router] of gameRoutes(services, [...OWN_PATHS, '/api/operator']))
    routes.use(path, securityHeaders, requireUser, checkOrigin, router);
  // The secret stands in for an app's login, which a command or a scraper doesn't have.
  const askSecret = moderation && requireSecret(moderation.secret, proxies);
  if (moderation && askSecret)
    routes.use('/api/operator', securityHeaders, askSecret, operatorRoutes(moderation.operator));
  if (!parts.hasOpenMetrics) routes.get('/metrics', securityHeaders, askSecret ?? refuseRoute, sendMetrics);

  return routes
    .options(
      ['/api/rooms', ...PEOPLE_PATHS].map((path) => `${path}{/*rest}`),
      checkOrigin,
      answerPreflight,
    )
    .use(
      [...OWN_PATHS, ...gamePagesOf(services.games).map(([path]) => path)],
      pageHeaders,
      requireUser,
      compression(),
    )
    .get('/healthz', (_request, response) => {
      response.set('Cache-Control', 'no-store').type('text');
      if (clock.isHealthy) response.send('ok\n');
      else response.status(503).send('The store is full or away.\n');
    })
    .get('/metrics', sendMetrics)
    .use(['/api/rooms', '/api/me'], findDevice(people.devices), refuseBlocked)
    .use(PEOPLE_PATHS, checkOrigin)
    .use(peopleRoutes(people, proxies, services.limits))
    .use('/api/rooms', checkOrigin, moderation ? [reportRoute(moderation.operator, findRoom, proxies)] : [])
    .use('/api/rooms', apiRoutes(findRoom, lobby, parts.plainRoutes, services))
    .use(pageRoutes(findRoom, parts.site, services.games))
    .use(handleError);
}
