import type { Socket as TcpSocket } from 'node:net';
import { Socket } from 'socket.io';
import type { Messages } from '../../shared/protocol/messages.js';
import { UserError } from '../errors.js';
import type { Outlet } from './feed.js';

// The one file that reaches into socket.io, engine.io and ws. Its test fails if an upgrade moves what it uses.

const EVENT_PACKET = '2';
const ACK_PACKET = '3';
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

const encoded = (packet: string): Encoded => ({ packet, frame: frameOf(MESSAGE_PACKET + packet) });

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
  return encoded(`${EVENT_PACKET}["${name}",${textOf(message)}]`);
}

/** The commonest message, with no object made for it. A room's code needs no escaping. */
export function encodeRoomEvents(room: string, seq: number, events: JsonText<unknown>): Encoded {
  return encoded(`${EVENT_PACKET}["room:events",{"room":"${room}","seq":${seq},"events":${events.text}}]`);
}

function encodeAnswer(id: number, answer: object): Encoded {
  return encoded(`${ACK_PACKET}${id}[${textOf(answer)}]`);
}

/** An event from a client. It has an id if it wants an answer. */
export interface Request {
  id?: number;
  data?: unknown[];
}

interface Insides {
  onevent(this: Socket, request: Request): void;
}

/** Throws if the installed socket.io lacks a part that this file replaces, which would otherwise lose requests in silence. */
export function checkInsides(prototype: object = Socket.prototype): void {
  if (typeof (prototype as Partial<Insides>).onevent !== 'function')
    throw new UserError(
      'The installed socket.io is not one that this duelhall knows. Install socket.io 4.8.',
    );
}

/** `listener` is shared by all sockets, and answers through their outlets. */
export function takeOverRequests(socket: Socket, listener: Insides['onevent']): void {
  (socket as unknown as Insides).onevent = listener;
}

const NOTHING = Object.freeze({});
const NO_REQUEST = { headers: NOTHING, rawHeaders: [], _query: NOTHING, url: '' };
/** The server asks no client for an answer. */
const UNUSED_PARTS = { handshake: NOTHING, acks: new Map(), fns: [] };

/** Lets go of what is kept for each socket and never read again: its room in socket.io, its token and its headers. */
export function releaseHandshake(socket: Socket, { keepsRequest = false } = {}): void {
  socket.nsp.adapter.delAll(socket.id);
  Object.assign(socket, UNUSED_PARTS);
  // engine.io holds on to a websocket's request, so it can only be emptied.
  if (!keepsRequest) Object.assign(socket.request, NO_REQUEST);
}

export class SocketOutlet implements Outlet {
  /** None while the client polls. */
  private websocket: Websocket | undefined;
  /** What engine.io has queued since it last wrote. */
  private queuedBytes = 0;
  /** Waits, for the rest of this turn, to leave in one write with an answer. */
  private held: Encoded | undefined;
  private pingedAt = Number.NEGATIVE_INFINITY;
  private awaitsPong = false;
  roundTripMs = 0;

  /**
   * socket.io queues without limit for a peer that has stopped reading. One whose queue passes `maxBacklogBytes` is
   * dropped, and resumes when it wakes. What is being written doesn't count, so no single message is too big.
   */
  constructor(
    private readonly conn: Socket['conn'],
    private readonly maxBacklogBytes: number,
  ) {}

  /** One write, if the way is clear. Otherwise engine.io's queue keeps the order, and serves polling. */
  send(message: Encoded): void {
    const { held } = this;
    this.held = undefined;
    const tcp = this.idleTcp();
    if (tcp) {
      tcp.write(held ? Buffer.concat([held.frame, message.frame]) : message.frame);
      return;
    }
    if (held) this.enqueue(held);
    this.enqueue(message);
  }

  sendWithAnswer(message: Encoded): void {
    SocketOutlet.release(this);
    this.held = message;
    process.nextTick(SocketOutlet.release, this);
  }

  answer(id: number, answer: object): void {
    this.send(encodeAnswer(id, answer));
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

  private static release(outlet: SocketOutlet): void {
    const { held } = outlet;
    outlet.held = undefined;
    if (held) outlet.send(held);
  }

  private get isQueueEmpty(): boolean {
    return (this.conn as unknown as { writeBuffer?: unknown[] }).writeBuffer?.length === 0;
  }

  private enqueue({ packet }: Encoded): void {
    if (this.isQueueEmpty) this.queuedBytes = 0;
    if (this.queuedBytes > this.maxBacklogBytes) this.drop();
    this.conn.write(packet);
    if (!this.isQueueEmpty) this.queuedBytes += packet.length;
  }

  private idleTcp(): TcpSocket | undefined {
    this.websocket ??= (this.conn.transport as { socket?: Websocket }).socket;
    const tcp = this.websocket?.readyState === WEBSOCKET_OPEN ? this.websocket._socket : undefined;
    return this.isQueueEmpty && tcp?.writableLength === 0 ? tcp : undefined;
  }
}
