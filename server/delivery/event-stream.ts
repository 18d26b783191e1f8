import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Messages } from '../../shared/protocol/messages.js';
import type { Outlet } from './feed.js';
import type { Encoded } from './frames.js';

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  // Compression, ours or an embedding app's, and nginx would each hold events back.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};
const COMMENT = ':\n\n';

interface StreamMessage {
  name: keyof Messages;
  /** What it has of the log. */
  events: Buffer;
  /** The same, after all else that it says. */
  whole: Buffer;
}

/** Events as server-sent events. `seq` numbers the last of them. */
export function eventsText(events: readonly unknown[], seq: number): string {
  const first = seq - events.length + 1;
  return events.map((event, index) => `id: ${first + index}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}

/** With no id, because it is not in the log. */
export function noticeText(name: string, message: unknown): string {
  return `event: ${name}\ndata: ${JSON.stringify(message)}\n\n`;
}

const streamMessages = new WeakMap<Encoded, StreamMessage>();

/** Made once for all streams, and from the sockets' packet, so that a room with no stream pays nothing. */
function forStreams(encoded: Encoded): StreamMessage {
  const known = streamMessages.get(encoded);
  if (known) return known;
  const [name, message] = JSON.parse(encoded.packet.slice(encoded.packet.indexOf('[')));
  const { events = [], ...rest } = message;
  const text = eventsText(events, rest.seq);
  const saysMore = name !== 'room:events' || Object.keys(rest).some((key) => key !== 'room' && key !== 'seq');
  const bytes = Buffer.from(text);
  const made = { name, events: bytes, whole: saysMore ? Buffer.from(noticeText(name, rest) + text) : bytes };
  streamMessages.set(encoded, made);
  return made;
}

/**
 * Sends the head, and takes the connection from its response, which holds all that Express and its middleware made
 * for the request. The body ends with the connection, so it needs no framing.
 */
function takeSocket(response: ServerResponse, socket: Socket): void {
  response.removeHeader('Transfer-Encoding');
  response.writeHead(200, HEADERS).flushHeaders();
  // Node calls this once a connection's last response has ended.
  socket.destroySoon = stayOpen;
  response.end();
}

function stayOpen(): void {}

/** One reader of a room's server-sent events. Until the first write, its request can still be refused. */
export class EventStream implements Outlet {
  /** A stream can't be pinged. */
  readonly roundTripMs = 0;
  private wasFull = false;

  /** Without `wantsNotices` it carries the log alone, so that the simplest reader can take each `data` for an event. */
  constructor(
    readonly socket: Socket,
    private unanswered: ServerResponse | null,
    private readonly maxBacklogBytes: number,
    readonly wantsNotices: boolean,
  ) {
    // Even a refusal must end the connection, since that is what ends a stream.
    unanswered?.setHeader('Connection', 'close');
  }

  send(encoded: Encoded): void {
    const { name, events, whole } = forStreams(encoded);
    const bytes = this.wantsNotices ? whole : events;
    if (bytes.length > 0) this.write(bytes);
    if (name === 'room:deleted') this.socket.end(() => this.drop());
  }

  sendWithAnswer(encoded: Encoded): void {
    this.send(encoded);
  }

  measureRoundTrip(): void {}

  drop(): void {
    this.socket.destroy();
  }

  dismiss(): void {
    this.drop();
  }

  write(text: string | Buffer): void {
    const { socket } = this;
    if (!socket.writable) return;
    if (this.unanswered) takeSocket(this.unanswered, socket);
    this.unanswered = null;
    if (socket.writableLength > this.maxBacklogBytes) this.drop();
    else socket.write(text);
  }

  /** Once the reader has taken what was written, or has gone. */
  async drained(): Promise<void> {
    const { socket } = this;
    if (!socket.writableNeedDrain) return;
    await new Promise<void>((resolve) => {
      const done = (): void => {
        socket.off('drain', done).off('close', done);
        resolve();
      };
      socket.on('drain', done).on('close', done);
    });
  }

  /** Call at an even pace. It keeps a proxy from timing out, and drops a reader that is as stuck as at the last call. */
  beat(): void {
    if (this.wasFull) this.drop();
    else if (!this.unanswered) this.write(COMMENT);
    this.wasFull = this.socket.writableNeedDrain;
    if (this.wasFull)
      this.socket.once('drain', () => {
        this.wasFull = false;
      });
  }
}
