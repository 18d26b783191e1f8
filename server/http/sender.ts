import type { Request, RequestHandler, Response } from 'express';
import type { Answer } from '../../shared/protocol/answers.js';
import { TOKEN_HEADER } from '../../shared/protocol/people.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { authSchema } from '../../shared/protocol/requests.js';
import type { Bearer, Devices } from '../people/devices.js';
import type { Sender } from '../people/identity.js';

const NEEDS_TOKEN = refuseFor('forbidden', 'needs_token');

/** Any other scheme is a proxy's own login. */
export function tokenOf(request: Request): string | undefined {
  return request.get(TOKEN_HEADER) ?? /^Bearer(?: +|$)(.*)$/i.exec(request.get('Authorization') ?? '')?.[1];
}

/** Looks up whose token a request has, for `visitorOf`. */
export function findBearer(devices: Devices): RequestHandler {
  return async (request, response, next) => {
    const token = tokenOf(request);
    if (token !== undefined && !response.locals.user) {
      const auth = check(authSchema, { token });
      response.locals.bearer = auth.ok ? await devices.bearerOf(token) : auth;
    }
    next();
  };
}

/**
 * Who is behind an HTTP request: whoever `authenticate` said, or else the bearer of its token, or else nobody.
 * The route's path must be one for which routes.ts asks `authenticate` and `findBearer`.
 */
export function visitorOf(request: Request, response: Response): Answer<{ sender: Sender | null }> {
  const known: Sender | undefined = response.locals.user;
  if (known) return { ok: true, sender: known };
  if (tokenOf(request) === undefined) return { ok: true, sender: null };
  const found: Answer<{ bearer: Bearer }> = response.locals.bearer;
  return found.ok ? { ok: true, sender: { person: found.bearer.person, name: '' } } : found;
}

/** Undefined unless a token says who is behind the request. */
export function bearerOf(response: Response): Bearer | undefined {
  return response.locals.bearer?.bearer;
}

/** As `visitorOf`, for a route that is of no use to nobody. */
export function requireSender(request: Request, response: Response): Answer<{ sender: Sender }> {
  const visitor = visitorOf(request, response);
  if (!visitor.ok) return visitor;
  return visitor.sender ? { ok: true, sender: visitor.sender } : NEEDS_TOKEN;
}
