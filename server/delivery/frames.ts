import type { Socket as TcpSocket } from 'node:net';
import type { Server, Socket } from 'socket.io';
import type { Messages } from '../../shared/protocol/messages.js';
import type { Outlet } from './feed.js';

// The one file that reaches into socket.io, engine.io and ws. Its test fails if an upgrade moves what it uses.

const EVENT_PACKET = '2';
const ACK_PACKET = 3;
const MESSAGE_PACKET = '4';
const FINAL_TEXT_FRAME = 0x81;
const WEBSOCKET_OPEN = 1;
const MEASURE_EVERY_MS = 2000;

interface Websocket {
  readyState: number;
  _socket?: TcpSocket;
}

/** An event, ready for any number of sockets. */
export interface Encoded {
  packet: string;
  frame: Buffer;
}

function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}

/** A value that has been written out already. */
export class JsonText<Value> {
  declare readonly value: Value;
  constructor(readonly text: string) {}
}

/** A message whose events may have been written out already. */
export type WithJsonText<Message> = {
  [Field in keyof Message]: Message[Field] | (Field extends 'events' ? JsonText<Message[Field]> : never);
};

/** A room's state is never changed, only replaced. */
const snapshotTexts = new WeakMap<object, string>();

function textOfSnapshot(snapshot: object): string {
  const text = snapshotTexts.get(snapshot) ?? JSON.stringify(snapshot);
  snapshotTexts.set(snapshot, text);
  return text;
}

function textOf(message: unknown): string {
  const { snapshot, events } = message as { snapshot?: object; events?: unknown };
  const [field, text] =
    events instanceof JsonText
      ? ['events', events.text]
      : snapshot
        ? ['snapshot', textOfSnapshot(snapshot)]
        : [];
  if (!field) return JSON.stringify(message);
  const { snapshot: _snapshot, events: _events, ...rest } = message as Record<string, unknown>;
  return `${JSON.stringify(rest).slice(0, -1)},"${field}":${text}}`;
}

/** For the default namespace, and a message with no binary part. */
export function encodeEvent<Name extends keyof Messages>(
  name: Name,
  message: WithJsonText<Messages[Name]>,
): Encoded {
  const packet = `${EVENT_PACKET}["${name}",${textOf(message)}]`;
  return { packet, frame: frameOf(MESSAGE_PACKET + packet) };
}

/** Writes out a snapshot once for all who join, and doesn't search each answer for binary parts. */
export function takeOverAnswers({ encoder }: Server): void {
  const encode = encoder.encode.bind(encoder);
  encoder.encode = (packet): unknown[] =>
    packet.type === ACK_PACKET ? [`${ACK_PACKET}${packet.id}[${textOf(packet.data[0])}]`] : encode(packet);
}

const NO_AUTH = {};

/** Lets go of what is kept for each socket and never read again: its room in socket.io, raw headers and token. */
export function releaseHandshake(socket: Socket): void {
  void socket.leave(socket.id);
  socket.request.rawHeaders = [];
  socket.handshake.auth = NO_AUTH;
}

export class SocketOutlet implements Outlet {
  /** None while the client polls. */
  private websocket: Websocket | undefined;
  /** What engine.io has queued since it last wrote. */
  private queuedBytes = 0;
  private pingedAt = Number.NEGATIVE_INFINITY;
  private awaitsPong = false;
  roundTripMs = 0;

  /**
   * socket.io queues without limit for a peer that has stopped reading. One whose queue passes `maxBacklogBytes` is
   * dropped, and resumes when it wakes. What is being written doesn't count, so no single message is too big.
   */
  constructor(
    private readonly conn: Socket['conn'],
    maxBacklogBytes: number,
  ) {
    conn.on('packetCreate', ({ data }: { data?: { length?: number } }) => {
      if (this.queuedBytes > maxBacklogBytes) this.drop();
      this.queuedBytes += data?.length ?? 0;
    });
    conn.on('flush', () => {
      this.queuedBytes = 0;
    });
  }

  /** One write, if the way is clear. Otherwise engine.io's queue keeps the order, and serves polling. */
  send({ packet, frame }: Encoded): void {
    const tcp = this.idleTcp();
    if (tcp) tcp.write(frame);
    else this.conn.write(packet);
  }

  sendWithAnswer(message: Encoded): void {
    const tcp = this.idleTcp();
    tcp?.cork();
    this.send(message);
    if (tcp) process.nextTick(() => tcp.uncork());
  }

  /** Any stock client answers this ping. One that answers late only uses up its allowance. */
  measureRoundTrip(): void {
    if (this.awaitsPong || performance.now() - this.pingedAt < MEASURE_EVERY_MS) return;
    this.pingedAt = performance.now();
    this.awaitsPong = true;
    this.conn.once('heartbeat', () => {
      this.roundTripMs = performance.now() - this.pingedAt;
      this.awaitsPong = false;
    });
    (this.conn as unknown as { sendPacket(type: 'ping'): void }).sendPacket('ping');
  }

  /** Closes the transport, because a client does not come back after `disconnect()`. */
  drop(): void {
    this.conn.close(true);
  }

  private idleTcp(): TcpSocket | undefined {
    this.websocket ??= (this.conn.transport as { socket?: Websocket }).socket;
    const tcp = this.websocket?.readyState === WEBSOCKET_OPEN ? this.websocket._socket : undefined;
    return this.queuedBytes === 0 && tcp?.writableLength === 0 ? tcp : undefined;
  }
}
