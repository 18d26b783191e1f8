import type { Request, Response } from 'express';
import type { Answer } from '../../shared/protocol/answers.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { authSchema } from '../../shared/protocol/requests.js';
import { personOf, type Sender } from '../people/identity.js';

const NEEDS_TOKEN = refuseFor('forbidden', 'needs_token');

/**
 * Who is behind an HTTP request: whoever `authenticate` said, or else the bearer of its token, or else nobody.
 * The route's path must be among `OWN_PATHS` in routes.ts, where `authenticate` is asked.
 */
export function visitorOf(request: Request, response: Response): Answer<{ sender: Sender | null }> {
  const known: Sender | undefined = response.locals.user;
  if (known) return { ok: true, sender: known };
  // Any other scheme is a proxy's own login.
  const token = /^Bearer(?: +|$)(.*)$/i.exec(request.get('Authorization') ?? '')?.[1];
  const auth = check(authSchema, { token });
  if (!auth.ok) return auth;
  return { ok: true, sender: token ? { person: personOf(token), name: '' } : null };
}

/** As `visitorOf`, for a route that is of no use to nobody. */
export function requireSender(request: Request, response: Response): Answer<{ sender: Sender }> {
  const visitor = visitorOf(request, response);
  if (!visitor.ok) return visitor;
  return visitor.sender ? { ok: true, sender: visitor.sender } : NEEDS_TOKEN;
}
