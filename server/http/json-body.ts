import type { IncomingMessage, Server } from 'node:http';
import { json, type RequestHandler } from 'express';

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
