import type { Request, RequestHandler, Response } from 'express';
import type { Answer } from '../../shared/protocol/answers.js';
import { TOKEN_HEADER } from '../../shared/protocol/people.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { authSchema } from '../../shared/protocol/requests.js';
import type { Identity } from '../base/identity.js';
import type { Devices, KnownDevice } from '../people/devices.js';

const NEEDS_TOKEN = refuseFor('forbidden', 'needs_token');

/** Any other scheme is a proxy's own login. */
export function tokenOf(request: Request): string | undefined {
  return request.get(TOKEN_HEADER) ?? /^Bearer(?: +|$)(.*)$/i.exec(request.get('Authorization') ?? '')?.[1];
}

/** Looks up whose token a request has, for `visitorOf`. */
export function findDevice(devices: Devices): RequestHandler {
  return async (request, response, next) => {
    const token = tokenOf(request);
    if (token !== undefined && !response.locals.user) {
      const auth = check(authSchema, { token });
      response.locals.knownDevice = auth.ok ? await devices.deviceOf(token) : auth;
    }
    next();
  };
}

/**
 * Who is behind an HTTP request: whoever `authenticate` said, or else whoever holds its token, or else nobody.
 * The route's path must be one for which routes.ts asks `authenticate` and `findDevice`.
 */
export function visitorOf(request: Request, response: Response): Answer<{ sender: Identity | null }> {
  const known: Identity | undefined = response.locals.user;
  if (known) return { ok: true, sender: known };
  if (tokenOf(request) === undefined) return { ok: true, sender: null };
  const found: Answer<{ knownDevice: KnownDevice }> = response.locals.knownDevice;
  return found.ok ? { ok: true, sender: { person: found.knownDevice.person, name: '' } } : found;
}

/** Undefined unless a token says who is behind the request. */
export function deviceOf(response: Response): KnownDevice | undefined {
  return response.locals.knownDevice?.knownDevice;
}

/** As `visitorOf`, for a route that is of no use to nobody. */
export function requireIdentity(request: Request, response: Response): Answer<{ sender: Identity }> {
  const visitor = visitorOf(request, response);
  if (!visitor.ok) return visitor;
  return visitor.sender ? { ok: true, sender: visitor.sender } : NEEDS_TOKEN;
}
