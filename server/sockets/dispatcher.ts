import type { Socket } from 'socket.io';
import type { z } from 'zod';
import type { Answer, Refusal } from '../../shared/protocol/answers.js';
import { check, refuseFor } from '../../shared/protocol/refusals.js';
import { REQUEST_SCHEMAS, type RequestName } from '../../shared/protocol/requests.js';
import { perSecond, type RateLimiter } from '../guards/rate-limiter.js';
import type { Services } from '../services.js';
import { refusalFor } from '../services.js';
import type { Connection, Handlers } from './handlers.js';

const UNKNOWN_REQUEST = refuseFor('bad_request', 'unknown_request', {
  requests: Object.keys(REQUEST_SCHEMAS),
});
const TOO_FAST = refuseFor('rate_limited', 'too_many_requests');
const TOO_DEEP = refuseFor('bad_request', 'too_deep');
const STOPPING = refuseFor('unavailable', 'server_stopping');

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
  private readonly inFlight = new Set<Promise<void>>();
  private stopping = false;

  constructor(
    private readonly handlers: Handlers,
    private readonly services: Services,
  ) {
    this.requests = perSecond(services.limits.maxRequestsPerSecond);
  }

  dispatch(socket: Socket, name: unknown, args: unknown[]): void {
    const acknowledge = typeof args.at(-1) === 'function' ? (args.pop() as (answer: Answer) => void) : null;
    const request = typeof name === 'string' || typeof name === 'number' ? String(name).slice(0, 64) : '';
    this.answer(socket.data, request, args[0], (answer) => {
      if (acknowledge) acknowledge(answer);
      else if (!answer.ok) socket.emit('request:refused', { request, error: answer.error });
    });
  }

  /** For a request that came by any way. */
  answer(connection: Connection, request: string, payload: unknown, send: (answer: Answer) => void): void {
    const reply = (answer: Answer): void => {
      if (!answer.ok) this.services.metrics.refusals.inc({ code: answer.error.code });
      send(answer);
    };
    const handling: Promise<void> = this.handle(connection, request, payload, reply)
      .catch((error) => reply(refusalFor(error, taskOf(request, payload), this.services)))
      .finally(() => this.inFlight.delete(handling));
    this.inFlight.add(handling);
  }

  /** Refuses new requests, and waits until those under way have their answers. */
  async finish(): Promise<void> {
    this.stopping = true;
    await Promise.allSettled(this.inFlight);
  }

  private async handle(
    connection: Connection,
    name: string,
    payload: unknown,
    reply: (answer: Answer) => void,
  ): Promise<void> {
    if (!Object.hasOwn(REQUEST_SCHEMAS, name)) return reply(UNKNOWN_REQUEST);
    const request = check(REQUEST_SCHEMAS[name as RequestName] as z.ZodType, payload);
    if (!request.ok) return reply(request);
    const objection = this.objectTo(connection, payload);
    if (objection) return reply(objection);
    await this.handlers[name as RequestName](connection, request.value as never, reply);
  }

  private objectTo({ id }: Connection, payload: unknown): Refusal | null {
    if (this.stopping) return STOPPING;
    if (!this.requests.spend(id)) return TOO_FAST;
    const { maxMessageBytes } = this.services.limits;
    const bytes = bytesIn(payload);
    if (bytes === null) return TOO_DEEP;
    if (bytes <= maxMessageBytes) return null;
    return refuseFor('bad_request', 'too_large', { bytes: maxMessageBytes });
  }
}
