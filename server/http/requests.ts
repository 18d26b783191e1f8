import type { IncomingMessage, Server } from 'node:http';
import { json, type Request, type RequestHandler, type Response } from 'express';
import type { z } from 'zod';
import type { Answer } from '../../shared/protocol/answers.js';
import { TOKEN_HEADER } from '../../shared/protocol/people.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { authSchema } from '../../shared/protocol/requests.js';
import type { Identity } from '../base/identity.js';
import type { Devices, KnownDevice } from '../people/devices.js';
import { sendRefusal } from './api.js';

const FORM_TYPE = /^application\/x-www-form-urlencoded/i;

/** Reads a body of any type as JSON, because curl calls every body a form. */
export function readJsonBody(limit: number): RequestHandler[] {
  // An embedding app's parser may have read it already, as text or as bytes.
  const parseIfRead: RequestHandler = (request, _response, next) => {
    if (typeof request.body !== 'string' && !Buffer.isBuffer(request.body)) return next();
    try {
      request.body = JSON.parse(String(request.body) || '{}');
    } catch (error) {
      return next(Object.assign(error as Error, { type: 'entity.parse.failed', status: 400 }));
    }
    next();
  };
  return [json({ type: () => true, limit }), parseIfRead];
}

/** An app's form parser runs before our routes, and would take such a body apart for good. So it is called text. */
export function keepBodiesFromFormParsers(server: Server, prefix: string): void {
  server.prependListener('request', ({ url = '', headers }: IncomingMessage) => {
    const isOurs = url.startsWith(prefix) && /^\/api\/(rooms|me)([/?]|$)/.test(url.slice(prefix.length));
    if (isOurs && FORM_TYPE.test(headers['content-type'] ?? '')) headers['content-type'] = 'text/plain';
  });
}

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

/** Sends a refusal with its status, and anything else as it is. */
export function answering(serve: (request: Request, response: Response) => Promise<object>): RequestHandler {
  return async (request, response) => {
    const answer = (await serve(request, response)) as Answer;
    if (answer.ok === false) sendRefusal(response, answer);
    else response.json(answer);
  };
}

export async function withChecked<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  serve: (value: Value) => Promise<object>,
): Promise<object> {
  const checked = check(schema, input ?? {});
  return checked.ok ? serve(checked.value) : checked;
}
