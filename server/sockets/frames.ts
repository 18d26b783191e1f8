import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';

// The one file that reaches into socket.io, engine.io and ws. Its test fails if an upgrade moves what it uses.

const EVENT_PACKET = '2';
const MESSAGE_PACKET = '4';
const FINAL_TEXT_FRAME = 0x81;
const WEBSOCKET_OPEN = 1;

interface Engine {
  readyState: string;
  writeBuffer?: unknown[];
  transport: { socket?: { readyState: number; _socket?: TcpSocket } };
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

/** For the default namespace, and a message with no binary part. */
export function encodeEvent(name: string, message: unknown): Encoded {
  const packet = EVENT_PACKET + JSON.stringify([name, message]);
  return { packet, frame: frameOf(MESSAGE_PACKET + packet) };
}

/**
 * One write, if this is a websocket with nothing waiting to go. Otherwise the event joins engine.io's queue,
 * which keeps the order, serves polling, and is what the limit on backlogs counts.
 */
export function writeEvent({ conn }: Socket, { packet, frame }: Encoded): void {
  const { readyState, writeBuffer, transport } = conn as unknown as Engine;
  const tcp = transport.socket?.readyState === WEBSOCKET_OPEN ? transport.socket._socket : undefined;
  if (readyState === 'open' && writeBuffer?.length === 0 && tcp?.writableLength === 0) tcp.write(frame);
  else conn.write(packet);
}
