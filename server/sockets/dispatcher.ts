import type { z } from 'zod';
import type { Answer, Refusal } from '../../shared/protocol/answers.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { REQUEST_SCHEMAS, type RequestName } from '../../shared/protocol/requests.js';
import { perSecond, type RateLimiter } from '../base/rate-limiter.js';
import { encodeEvent } from '../delivery/frames.js';
import type { Services } from '../services.js';
import { refusalFor } from '../services.js';
import type { ClientConnection, Handlers } from './handlers.js';
import type { SocketTransport } from './socket-transport.js';

/** An event from a client. It has an id if it wants an answer. */
export interface Request {
  id?: number;
  data?: unknown[];
  /** What it took on the wire, if that is known. */
  bytes?: number;
}

const UNKNOWN_REQUEST = refuseFor('bad_request', 'unknown_request', {
  requests: Object.keys(REQUEST_SCHEMAS),
});
const TOO_FAST = refuseFor('rate_limited', 'too_many_requests');
const TOO_DEEP = refuseFor('bad_request', 'too_deep');
const STOPPING = refuseFor('unavailable', 'server_stopping');

/** So few can't be nested too deeply. */
const SHALLOW_BYTES = 500;

/** Null if it is nested too deeply to write out. */
function bytesIn(payload: unknown): number | null {
  try {
    return Buffer.byteLength(JSON.stringify(payload) ?? '');
  } catch {
    return null;
  }
}

/** For the log. */
function taskOf(request: string, payload: unknown): string {
  const { room } = (payload ?? {}) as { room?: unknown };
  return typeof room === 'string' ? `${request} in ${room}` : request;
}

/** Takes anything a client can send, and never throws: an uncaught error here would end the process. */
export class Dispatcher {
  private readonly requests: RateLimiter;
  private inFlight = 0;
  private readonly whenIdle: (() => void)[] = [];
  private stopping = false;

  constructor(
    private readonly handlers: Handlers,
    private readonly services: Services,
  ) {
    this.requests = perSecond(services.limits.maxRequestsPerSecond);
  }

  dispatch(
    connection: ClientConnection & { transport: SocketTransport },
    { id, data: [name, payload] = [], bytes }: Request,
  ): void {
    const { transport } = connection;
    const request = typeof name === 'string' || typeof name === 'number' ? String(name).slice(0, 64) : '';
    const send = (answer: Answer): void => {
      if (id !== undefined) transport.answer(id, answer);
      else if (!answer.ok) transport.send(encodeEvent('request:refused', { request, error: answer.error }));
    };
    this.answer(connection, request, payload, send, bytes);
  }

  /** For a request that came by any way. */
  answer(
    connection: ClientConnection,
    request: string,
    payload: unknown,
    send: (answer: Answer) => void,
    bytes?: number,
  ): void {
    void this.handle(connection, request, payload, bytes, (answer) => {
      if (!answer.ok) this.services.metrics?.refusals.inc({ code: answer.error.code });
      send(answer);
    });
  }

  /** Refuses new requests, and waits until those under way have their answers. */
  async finish(): Promise<void> {
    this.stopping = true;
    if (this.inFlight > 0) await new Promise<void>((resolve) => this.whenIdle.push(resolve));
  }

  private async handle(
    connection: ClientConnection,
    name: string,
    payload: unknown,
    bytes: number | undefined,
    reply: (answer: Answer) => void,
  ): Promise<void> {
    this.inFlight += 1;
    try {
      if (!Object.hasOwn(REQUEST_SCHEMAS, name)) return reply(UNKNOWN_REQUEST);
      const request = check(REQUEST_SCHEMAS[name as RequestName] as z.ZodType, payload);
      if (!request.ok) return reply(request);
      const objection = this.objectTo(connection, payload, bytes);
      if (objection) return reply(objection);
      await this.handlers[name as RequestName](connection, request.value as never, reply);
    } catch (error) {
      reply(refusalFor(error, taskOf(name, payload), this.services));
    } finally {
      if (--this.inFlight === 0 && this.stopping) for (const resolve of this.whenIdle) resolve();
    }
  }

  private objectTo(
    { id }: ClientConnection,
    payload: unknown,
    sentBytes = Number.POSITIVE_INFINITY,
  ): Refusal | null {
    if (this.stopping) return STOPPING;
    if (!this.requests.spend(id)) return TOO_FAST;
    const { maxMessageBytes } = this.services.limits;
    if (sentBytes <= Math.min(maxMessageBytes, SHALLOW_BYTES)) return null;
    const bytes = bytesIn(payload);
    if (bytes === null) return TOO_DEEP;
    if (bytes <= maxMessageBytes) return null;
    return refuseFor('bad_request', 'too_large', { bytes: maxMessageBytes });
  }
}
