import { type Request, type RequestHandler, type Response, Router } from 'express';
import { z } from 'zod';
import type { Answer, ErrorCode, Refusal } from '../../shared/protocol/answers.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { findPass, PASS_HEADER } from '../../shared/room/passes.js';
import type { PersonId } from '../../shared/room/people.js';
import { csvInLanguage } from '../../shared/text/fields.js';
import { UserError } from '../base/errors.js';
import { digest } from '../base/identity.js';
import type { Lobby } from '../lobby/lobby.js';
import type { Room } from '../rooms/room.js';
import type { Services } from '../services.js';
import { GameFiles } from './game-files.js';

/** Sending more than this is a step of long work. */
const LARGE_BYTES = 20_000;

const RETRY_MS = 2000;

const HTTP_STATUS: Partial<Record<ErrorCode, number>> = {
  bad_request: 400,
  forbidden: 403,
  not_found: 404,
  stale: 409,
  seat_taken: 409,
  rate_limited: 429,
  unavailable: 503,
};

export function httpStatusOf(code: ErrorCode): number {
  return HTTP_STATUS[code] ?? 500;
}

/** The room that a route's `:code` names. */
export type FindRoom = (request: Request<{ code: string }>) => Promise<Answer<{ room: Room }>>;

export function sendRefusal(
  response: Response,
  refusal: Refusal,
  status = httpStatusOf(refusal.error.code),
): void {
  // An EventSource gives up for good on any status but 200, and comes back when a stream ends.
  if ([429, 503].includes(status) && response.req.get('Accept') === 'text/event-stream')
    response
      .set('Cache-Control', 'no-store')
      .type('text/event-stream')
      .end(`: ${JSON.stringify(refusal)}\nretry: ${RETRY_MS}\n\n`);
  else response.status(status).json(refusal);
}

export const refuseRoute: RequestHandler = (_request, response) =>
  sendRefusal(response, refuseFor('not_found', 'no_such_route'));

const languageSchema = z.string().regex(/^[a-z]{2,3}(-([A-Z]{2}|\d{3}))?$/);

const NOT_A_NUMBER = refuseFor('bad_request', 'bad_game_number');

/** Whoever routes.ts has found behind the request. A bad token is nobody here, since a file is also for nobody. */
function readerOf({ locals }: Response): PersonId | null {
  return locals.user?.person ?? locals.knownDevice?.knownDevice?.person ?? null;
}

/** The games' own routes, by their paths. */
export function gameRoutes({ games, clock }: Services, taken: unknown[]): Map<string, Router> {
  const routers = new Map<string, Router>();
  for (const game of games.values())
    for (const [name, answerFor] of Object.entries(game.routes ?? {})) {
      const path = `/api/${name}`;
      if (!/^[a-z][a-z\d_-]*$/.test(name) || routers.has(path) || taken.includes(path))
        throw new UserError(
          `The game ${game.name} can't have the route ${path}: it is taken, or no plain word.`,
        );
      const router = Router().get('/:item', (request, response) => {
        const answer = answerFor(request.params.item, clock.now());
        response.set('Cache-Control', 'no-store');
        if (!answer.ok) return sendRefusal(response, answer);
        const { ok: _ok, ...fields } = answer;
        response.json(fields);
      });
      routers.set(path, router.use(refuseRoute));
    }
  return routers;
}

/** The routes under /api/rooms. */
export function apiRoutes(findRoom: FindRoom, lobby: Lobby, plainRoutes: Router, services: Services): Router {
  const files = new GameFiles(services);

  async function sendFile(
    request: Request<{ code: string; file?: string }>,
    response: Response,
  ): Promise<void> {
    const found = await findRoom(request);
    if (!found.ok) return sendRefusal(response, found);
    const { game } = request.query;
    if (game !== undefined && !(typeof game === 'string' && /^\d{1,9}$/.test(game)))
      return sendRefusal(response, NOT_A_NUMBER);
    const gameNumber = game === undefined ? undefined : Number(game);
    const answer = await files.get(found.room, request.params.file ?? '', gameNumber, readerOf(response));
    if (!answer.ok) return sendRefusal(response, answer);
    if (answer.body.length > LARGE_BYTES) await services.scheduler.nextStep();
    // A chat may show the picture straight from here.
    if (answer.contentType === 'image/png') response.set('Cross-Origin-Resource-Policy', 'cross-origin');
    const language = languageSchema.safeParse(request.query.lang).data;
    const isSpreadsheet = language && answer.contentType === 'text/csv';
    response
      .type(answer.contentType)
      .send(isSpreadsheet ? csvInLanguage(String(answer.body), language) : answer.body);
  }

  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .use(plainRoutes)
    .get('/', async (_request, response) => {
      response.json({ rooms: await lobby.listings() });
    })
    .get('/:code/pass', async (request, response) => {
      const found = await findRoom(request);
      if (!found.ok) return sendRefusal(response, found);
      const { log } = found.room;
      const context = { digest, now: services.clock.now(), unseal: (key: string) => log.unseal(key) };
      const pass = findPass(log.members, request.get(PASS_HEADER) ?? '', context);
      response.json({
        valid: pass !== undefined,
        name: pass && log.names[pass.person],
        givenFor: pass?.isGiven ? pass.person : undefined,
      });
    })
    .get(['/:code', '/:code/:file'], sendFile)
    .use(refuseRoute);
}
