import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Messages } from '../../shared/protocol/messages.js';
import type { Transport } from './feed.js';
import type { Encoded } from './frames.js';

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  // Compression, ours or an embedding app's, and nginx would each hold events back.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

/** Some text, as it is and as a chunk. */
interface Piece {
  text: string;
  chunk: Buffer;
}

interface StreamMessage {
  name: keyof Messages;
  /** What it has of the log. */
  events: Piece;
  /** The same, after all else that it says. */
  whole: Piece;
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
  const piece = pieceOf(text);
  const made = { name, events: piece, whole: saysMore ? pieceOf(noticeText(name, rest) + text) : piece };
  streamMessages.set(encoded, made);
  return made;
}

/** Without chunks, some clients hold back the last bytes of a body until more come. */
function pieceOf(text: string): Piece {
  return { text, chunk: Buffer.from(`${Buffer.byteLength(text).toString(16)}\r\n${text}\r\n`) };
}

const LAST_CHUNK = pieceOf('').chunk;
const BEAT = pieceOf(':\n\n');

/** Sends the head, and takes the connection from its response, which holds all that Express and its middleware made for the request. */
function takeSocket(response: ServerResponse, socket: Socket, isChunked: boolean): void {
  if (isChunked) response.setHeader('Transfer-Encoding', 'chunked');
  else response.removeHeader('Transfer-Encoding');
  response.writeHead(200, HEADERS).flushHeaders();
  // The chunks are ours to write, so Node must not write the last one.
  response.chunkedEncoding = false;
  // Node calls this once a connection's last response has ended.
  socket.destroySoon = stayOpen;
  response.end();
}

function stayOpen(): void {}

/** One reader of a room's server-sent events. Until the first write, its request can still be refused. */
export class EventStream implements Transport {
  /** A stream can't be pinged. */
  readonly roundTripMs = 0;
  private wasFull = false;
  /** HTTP/1.0, which some proxies speak, has no chunks. */
  private readonly isChunked: boolean;

  /** Without `wantsNotices` it carries the log alone, so that the simplest reader can take each `data` for an event. */
  constructor(
    readonly socket: Socket,
    private unanswered: ServerResponse | null,
    private readonly maxBacklogBytes: number,
    readonly wantsNotices: boolean,
  ) {
    this.isChunked = unanswered?.req.httpVersion === '1.1';
    // Even a refusal must end the connection, since that is what ends a stream.
    unanswered?.setHeader('Connection', 'close');
  }

  send(encoded: Encoded): void {
    const { name, events, whole } = forStreams(encoded);
    this.writePiece(this.wantsNotices ? whole : events);
    if (name !== 'room:deleted') return;
    this.endBody();
    this.socket.end(() => this.drop());
  }

  sendWithAnswer(encoded: Encoded): void {
    this.send(encoded);
  }

  measureRoundTrip(): void {}

  drop(): void {
    this.endBody();
    this.socket.destroy();
  }

  dismiss(): void {
    this.drop();
  }

  write(text: string): void {
    this.writePiece(pieceOf(text));
  }

  private writePiece({ text, chunk }: Piece): void {
    const { socket } = this;
    if (!socket.writable) return;
    if (this.unanswered) takeSocket(this.unanswered, socket, this.isChunked);
    this.unanswered = null;
    if (socket.writableLength > this.maxBacklogBytes) this.drop();
    // An empty chunk would end the body.
    else if (text !== '') socket.write(this.isChunked ? chunk : text);
  }

  /** A reader then sees the stream end, and not break. */
  private endBody(): void {
    if (this.isChunked && !this.unanswered && this.socket.writable) this.socket.write(LAST_CHUNK);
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
    else if (!this.unanswered) this.writePiece(BEAT);
    this.wasFull = this.socket.writableNeedDrain;
    if (this.wasFull)
      this.socket.once('drain', () => {
        this.wasFull = false;
      });
  }
}
