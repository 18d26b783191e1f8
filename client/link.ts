import { nanoid } from 'nanoid';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import {
  type Answer,
  isWorthRetrying,
  ownRefusal,
  type Refusal,
  RefusedError,
} from '../shared/protocol/answers.js';
import { MAX_MESSAGE_BYTES, type ServerToClient, type Successes } from '../shared/protocol/messages.js';
import type { RequestName, Requests } from '../shared/protocol/requests.js';

// nanoid needs only `crypto.getRandomValues`, which, unlike `randomUUID`, pages on plain http have too.

/** A new token, or the secret of a pass. */
export function newSecret(): string {
  return nanoid(32);
}

export function newRequestId(): string {
  return nanoid(16);
}

/** A typed event emitter that runs in browsers and in Node alike. */
export class Emitter<Events extends Record<keyof Events, unknown[]>> {
  private readonly listeners: { [Name in keyof Events]?: Set<(...values: Events[Name]) => void> } = {};

  /** Gives the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (...values: Events[Name]) => void): () => void {
    const listeners = this.listeners[name] ?? new Set();
    this.listeners[name] = listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  protected emit<Name extends keyof Events>(name: Name, ...values: Events[Name]): void {
    for (const listener of [...(this.listeners[name] ?? [])]) listener(...values);
  }
}

export type LinkStatus = 'connecting' | 'online' | 'offline' | 'closed';

export interface LinkOptions {
  /** A secret of 16 to 128 characters that makes you the same person each time. See `newSecret`. Connecting waits for a promise of one. */
  token?: string | Promise<string>;
  name?: string;
  /** For a projector or the like, with no token: it isn't counted as a watcher. */
  display?: boolean;
  /** Passed on to socket.io. */
  socket?: Partial<ManagerOptions>;
}

const WEBSOCKET_FIRST = { transports: ['websocket', 'polling'], timeout: 3000 };
const POLLING_FIRST = { transports: ['polling', 'websocket'], timeout: 8000 };
const ANSWER_TIMEOUT_MS = 20_000;
const PROBE_TIMEOUT_MS = 2500;
/** A request that is unanswered this long gets a probe, which has the rest of 2.5 s. */
const DOUBT_MS = 700;
/** A probe would wait behind a larger request on a slow network, and be taken for a dead one. */
const SMALL_BYTES = 4000;
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 3000;
/** What socket.io wraps around a payload. */
const FRAMING_BYTES = 100;

/** A socket that keeps coming back, and requests that are sent until they are answered. */
export class Link extends Emitter<{ status: [LinkStatus] }> {
  readonly socket: Socket<ServerToClient>;
  status: LinkStatus = 'connecting';
  private clockOffsetMs = 0;
  private closedBy: Refusal['error'] = ownRefusal('unavailable', 'connection_closed');

  constructor(url: string, { token, name, display, socket }: LinkOptions) {
    super();
    const { origin, pathname } = new URL(url);
    this.socket = io(origin, {
      path: `${pathname.replace(/\/$/, '')}/socket.io`,
      auth: { token, name, display },
      ...WEBSOCKET_FIRST,
      tryAllTransports: true,
      reconnectionDelay: 250,
      reconnectionDelayMax: 2000,
      forceNew: true,
      autoConnect: !(token instanceof Promise),
      ...socket,
    });
    if (token instanceof Promise)
      void token.then((known) => {
        Object.assign(this.socket.auth, { token: known });
        this.reconnect();
      });
    // socket.io falls back after an error, but not when a filter leaves the opening unanswered, or accepts and closes it.
    let opening = WEBSOCKET_FIRST;
    this.socket.io.on('error', ({ message }) => {
      this.hangUp();
      if (socket?.transports || (message !== 'timeout' && opening === WEBSOCKET_FIRST)) return;
      opening = opening === WEBSOCKET_FIRST ? POLLING_FIRST : WEBSOCKET_FIRST;
      this.socket.io.timeout(socket?.timeout ?? opening.timeout).opts.transports = opening.transports;
    });
    this.socket.on('connect', () => this.setStatus('online'));
    this.socket.on('disconnect', (reason) => {
      this.setStatus('offline');
      if (reason === 'io server disconnect') this.socket.connect();
    });
    this.socket.on('connect_error', ({ message, data }: Error & { data?: Refusal['error'] }) => {
      // An inactive socket was refused by the server itself, and doesn't try again unless told to.
      const { active } = this.socket;
      if (!active && !(data && (isWorthRetrying(data.code) || data.code === 'internal')))
        return this.close(data?.reason ? data : { code: 'bad_request', message, reason: 'refused' });
      this.setStatus('offline');
      if (!active)
        void this.backOff(Number.POSITIVE_INFINITY).then(() => this.status === 'offline' && this.reconnect());
    });
  }

  /** Sends once, if online. `onAnswer` runs before any later message is handled, with null if none came. */
  attempt<Name extends RequestName>(
    name: Name,
    payload: Requests[Name],
    onAnswer: (answer: Answer<Successes[Name]> | null) => void,
    timeoutMs = ANSWER_TIMEOUT_MS,
  ): void {
    const { id } = this.socket;
    const sentAt = Date.now();
    if (this.status !== 'online') onAnswer(null);
    else
      (this.socket as Socket)
        .timeout(timeoutMs)
        .emit(name, payload, (error: Error | null, answer: Answer<Successes[Name]>) => {
          // Silence on a socket that looks open means a dead connection, as after a phone has slept.
          if (error && this.socket.connected && this.socket.id === id) this.reconnect();
          if (!error && 'now' in answer) this.clockOffsetMs = Number(answer.now) - (sentAt + Date.now()) / 2;
          onAnswer(error ? null : answer);
        });
  }

  /** Only for requests that are safe to repeat. Rejects with a RefusedError. */
  async request<Name extends RequestName>(name: Name, payload: Requests[Name]): Promise<Successes[Name]> {
    // The server hangs up on one far too large, and we would send it again for ever.
    const bytes = new TextEncoder().encode(JSON.stringify(payload)).length + FRAMING_BYTES;
    if (bytes > MAX_MESSAGE_BYTES) throw ownRefusal('bad_request', 'too_large_to_send');
    for (let tries = 0; ; tries++) {
      await this.untilOnline();
      // Only the first time, so that a very slow network still gets its answer.
      const doubt =
        tries === 0 && bytes < SMALL_BYTES
          ? setTimeout(() => this.probe(PROBE_TIMEOUT_MS - DOUBT_MS), DOUBT_MS)
          : undefined;
      const answer = await new Promise<Answer<Successes[Name]> | null>((resolve) =>
        this.attempt(name, payload, resolve),
      );
      clearTimeout(doubt);
      if (answer?.ok) return answer;
      if (answer && !isWorthRetrying(answer.error.code)) throw new RefusedError(answer.error);
      if (answer) await this.backOff(tries);
    }
  }

  /** Rejects if the link is closed first. */
  async untilOnline(): Promise<void> {
    while (this.status !== 'online') {
      if (this.status === 'closed') throw new RefusedError(this.closedBy);
      await this.nextStatus();
    }
  }

  /** Waits longer after each try, but not past a change in the connection. */
  backOff(tries: number): Promise<void> {
    return this.nextStatus(
      Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** tries) * (0.5 + Math.random() / 2),
    );
  }

  /** The server's time, as of the last answer that told it. */
  serverNow(): number {
    return Date.now() + this.clockOffsetMs;
  }

  /** Finds out now whether the connection is alive, and replaces it if not. */
  wake(): void {
    if (this.status === 'offline') this.reconnect();
    else this.probe(PROBE_TIMEOUT_MS);
  }

  close(cause?: Refusal['error']): void {
    if (cause) this.closedBy = cause;
    this.setStatus('closed');
    this.socket.disconnect();
  }

  private probe(timeoutMs: number): void {
    this.attempt('clock:now', {}, () => undefined, timeoutMs);
  }

  private reconnect(): void {
    if (this.status === 'closed') return;
    this.socket.disconnect();
    this.hangUp();
    this.socket.connect();
  }

  /**
   * engine.io leaves an unanswered opening hanging. A browser opens one websocket to a host at a time, and about six
   * requests, so those would keep every later try waiting.
   */
  private hangUp(): void {
    const transport = this.socket.io.engine?.transport;
    transport?.close();
    // It has no public way to abort a poll. Its stand-in for Node throws when aborted, and Node has no such limit.
    const poll = (transport as { pollXhr?: { _xhr?: { abort(): void } } } | undefined)?.pollXhr?._xhr;
    if (poll instanceof EventTarget) poll.abort();
  }

  private nextStatus(timeoutMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        stop();
        clearTimeout(timer);
        resolve();
      };
      const stop = this.on('status', done);
      const timer = timeoutMs === undefined ? undefined : setTimeout(done, timeoutMs);
    });
  }

  private setStatus(status: LinkStatus): void {
    if (this.status === status || this.status === 'closed') return;
    this.status = status;
    this.emit('status', status);
  }
}
