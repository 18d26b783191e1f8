import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { Transport } from '../delivery/feed.js';
import { type Encoded, encodeAnswer } from '../delivery/frames.js';

const MEASURE_EVERY_MS = 2000;

/** What is sent to one socket, and the measure of its round trip. */
export class SocketTransport implements Transport {
  roundTripMs = 0;
  private readonly conn: Socket['conn'];
  /** Only if it began as a websocket, as the page and the library do. */
  private readonly tcp: Duplex | undefined;
  /** Waits, for the rest of this turn, to leave in one write with an answer. */
  private held: Encoded | undefined;
  /** The size of the message that is being written, which doesn't count as backlog, so that none is too big. */
  private headBytes = 0;
  /** What engine.io has queued since it last wrote. */
  private queuedBytes = 0;
  private pingedAt = Number.NEGATIVE_INFINITY;
  private awaitsPong = false;

  /** socket.io queues without limit for a peer that has stopped reading. */
  constructor(
    private readonly socket: Socket,
    private readonly maxBacklogBytes: number,
  ) {
    this.conn = socket.conn;
    this.tcp = socket.handshake.query.transport === 'websocket' ? socket.request.socket : undefined;
  }

  send(message: Encoded): void {
    const { held, tcp } = this;
    this.held = undefined;
    if (tcp) this.write(tcp, held ? Buffer.concat([held.frame, message.frame]) : message.frame);
    else for (const each of held ? [held, message] : [message]) this.enqueue(each);
  }

  sendWithAnswer(message: Encoded): void {
    SocketTransport.release(this);
    this.held = message;
    process.nextTick(SocketTransport.release, this);
  }

  answer(id: number, answer: object): void {
    this.send(encodeAnswer(id, answer));
  }

  /** Closes the transport, because a client does not come back after `disconnect()`. */
  drop(): void {
    // A closing handshake would wait behind the backlog.
    if (this.tcp?.writableLength) this.tcp.destroy();
    this.conn.close(true);
  }

  dismiss(): void {
    this.socket.disconnect(true);
  }

  /** Any stock client answers this ping. One that answers late only uses up its allowance. */
  measureRoundTrip(): void {
    const { conn } = this;
    if (this.awaitsPong || !conn.transport.writable || performance.now() - this.pingedAt < MEASURE_EVERY_MS)
      return;
    [this.pingedAt, this.awaitsPong] = [performance.now(), true];
    conn.once('heartbeat', () => {
      [this.roundTripMs, this.awaitsPong] = [performance.now() - this.pingedAt, false];
    });
    conn.transport.send([{ type: 'ping' }]);
  }

  private write(tcp: Duplex, frames: Buffer): void {
    const waiting = tcp.writableLength;
    if (waiting === 0) this.headBytes = frames.length;
    if (waiting - this.headBytes > this.maxBacklogBytes) this.drop();
    else if (tcp.writable) tcp.write(frames);
  }

  private enqueue({ packet, frame }: Encoded): void {
    const { conn } = this;
    if (this.queuedBytes > this.maxBacklogBytes) this.drop();
    if (!conn.transport.writable) {
      if (this.queuedBytes === 0)
        conn.once('drain', () => {
          this.queuedBytes = 0;
        });
      this.queuedBytes += frame.length;
    }
    conn.write(packet, { wsPreEncodedFrame: [frame] } as object);
  }

  private static release(transport: SocketTransport): void {
    const { held } = transport;
    transport.held = undefined;
    if (held) transport.send(held);
  }
}
