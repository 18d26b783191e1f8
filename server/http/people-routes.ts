import { parseCookie } from 'cookie';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { z } from 'zod';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { cleanName, type PersonId } from '../../shared/room/people.js';
import { nameSchema, secretSchema } from '../../shared/room/schemas.js';
import { perMinute, perSecond } from '../base/rate-limiter.js';
import type { Limits } from '../base/settings.js';
import type { Proxies } from '../guards/addresses.js';
import type { KnownDevice } from '../people/devices.js';
import type { People } from '../people/people.js';
import { progressSchema } from '../people/profiles.js';
import type { GameKey } from '../store/people/records.js';
import { refuseRoute, sendRefusal } from './api.js';
import { answering, deviceOf, readJsonBody, requireIdentity, tokenOf, withChecked } from './requests.js';

const MAX_BODY_BYTES = 100_000;
/** The longest that browsers keep a cookie. Each visit renews it. */
const COOKIE_MS = 400 * 24 * 60 * 60_000;

const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(30),
  before: z
    .string()
    .regex(/^\d{1,15}\.[A-Z\d]{1,32}\.\d{1,9}$/, "expected an earlier page's next")
    .transform((text): GameKey => {
      const [at, room = '', gameNumber] = text.split('.');
      return [Number(at), room, Number(gameNumber)];
    })
    .optional(),
});
const gameSchema = z.object({
  game: z
    .string()
    .regex(/^\w{1,40}$/, "expected a game's name")
    .optional(),
});
const namingSchema = z.object({ name: nameSchema });
const labelSchema = z.object({ label: z.string().default('').transform(cleanName) });
const recoverSchema = labelSchema.extend({ secret: secretSchema });

type Serve<Who> = (who: Who, request: Request, response: Response) => Promise<object>;

function asPerson(serve: Serve<PersonId>): RequestHandler {
  return answering(async (request, response) => {
    const found = requireIdentity(request, response);
    return found.ok ? serve(found.sender.person, request, response) : found;
  });
}

const asDevice = (serve: Serve<KnownDevice>): RequestHandler =>
  asPerson((_person, request, response) => serve(deviceOf(response) as KnownDevice, request, response));

function recordRoutes({ profiles }: People): Router {
  return Router()
    .get(
      '/',
      asPerson((person, { query }) =>
        withChecked(gameSchema, query, ({ game }) => profiles.profile(person, game)),
      ),
    )
    .get(
      '/games',
      asPerson((person, { query }) =>
        withChecked(pageSchema, query, ({ limit, before }) => profiles.games(person, limit, before)),
      ),
    )
    .get(
      '/playing',
      asPerson(async (person) => ({ games: await profiles.inPlay(person) })),
    )
    .get(
      '/ratings',
      asPerson((person, { query }) =>
        withChecked(gameSchema, query, async ({ game }) => ({
          ratings: await profiles.ratings(person, game),
        })),
      ),
    )
    .post(
      '/progress',
      asPerson((person, { body }) =>
        withChecked(progressSchema, body, (more) => profiles.addProgress(person, more)),
      ),
    );
}

function identityRoutes({ devices, profiles }: People, proxies: Proxies): Router {
  // Browsers share a host's cookies among its ports.
  const cookieNameFor = (request: Request): string =>
    `duelhall${/:(\d+)$/.exec(proxies.hostOf(request) ?? '')?.[1] ?? ''}`;

  const keepCookie = asDevice(async (_knownDevice, request, response) => {
    // With no path, a browser sends it only under this route's folder, whatever prefix a proxy has stripped.
    const secure = request.get('Origin')?.startsWith('https:') === true;
    response.cookie(cookieNameFor(request), tokenOf(request), {
      httpOnly: true,
      sameSite: 'strict',
      secure,
      maxAge: COOKIE_MS,
      path: '',
    });
    return { ok: true };
  });

  // No answer allows credentials across origins, so even a listed site can't read this.
  const readCookie = answering(async (request) => {
    const isOwnPage = (request.get('Sec-Fetch-Site') ?? 'same-origin') === 'same-origin';
    const token = secretSchema.safeParse(
      parseCookie(request.get('Cookie') ?? '')[cookieNameFor(request)],
    ).data;
    return { credentials: isOwnPage && token ? await devices.credentialsOf(token) : null };
  });

  const forget = asDevice(async (knownDevice) => {
    // First, or another device would bring the name and the progress back.
    const alone = await devices.keepOnly(knownDevice);
    if (alone.ok) await profiles.forget(knownDevice.person);
    return alone;
  });

  return Router()
    .use((_request, response, next) =>
      response.locals.user ? sendRefusal(response, refuseFor('not_found', 'identity_is_apps')) : next(),
    )
    .delete('/', forget)
    .post(
      '/name',
      asPerson((person, { body }) =>
        withChecked(namingSchema, body, ({ name }) => profiles.setName(person, name)),
      ),
    )
    .get('/cookie', readCookie)
    .post('/cookie', keepCookie)
    .post(
      '/recovery',
      asDevice((knownDevice, { body }) =>
        withChecked(labelSchema, body, ({ label }) => devices.newRecovery(knownDevice, label)),
      ),
    )
    .delete(
      '/recovery',
      asDevice((knownDevice) => devices.dropRecovery(knownDevice)),
    )
    .get(
      '/devices',
      asDevice((knownDevice) => devices.list(knownDevice)),
    )
    .post(
      '/devices',
      answering(({ body }) =>
        withChecked(recoverSchema, body, ({ secret, label }) => devices.recover(secret, label)),
      ),
    )
    .delete(
      '/devices/:id',
      asDevice((knownDevice, { params }) => devices.signOut(knownDevice, String(params.id))),
    );
}

export const PEOPLE_PATHS = ['/api/me', '/api/pairing'];

/** The routes under `PEOPLE_PATHS`. */
export function peopleRoutes(people: People, proxies: Proxies, limits: Limits): Router {
  const requests = perSecond(limits.maxRequestsPerSecond);
  // Anybody can make up a token, and each write may add a row, as making a room does.
  const writes = perMinute(limits.maxRoomsPerMinute);

  const guard: RequestHandler = (request, response, next) => {
    const address = proxies.addressOf(request);
    const isWrite = request.method !== 'GET' && request.path !== '/cookie';
    response.set('Cache-Control', 'no-store');
    // A browser sends a login's cookie by itself, and lets no other site send this type with one.
    if (isWrite && response.locals.user && request.is('application/json') === false)
      sendRefusal(response, refuseFor('forbidden', 'needs_json_type'));
    else if (requests.spend(address) && (!isWrite || writes.spend(address))) next();
    else sendRefusal(response, refuseFor('rate_limited', 'too_many_from_address'));
  };

  return Router()
    .use(PEOPLE_PATHS, guard, readJsonBody(MAX_BODY_BYTES))
    .get(
      '/api/pairing',
      answering(() => people.pairing.activity()),
    )
    .use('/api/me', recordRoutes(people), identityRoutes(people, proxies))
    .use(PEOPLE_PATHS, refuseRoute);
}
