import { PacketType } from 'socket.io-parser';
import type { Messages } from '../../shared/protocol/messages.js';
import { JsonText } from '../log/room-log.js';

// Messages in socket.io's protocol, written out once however many sockets get them.

/** How engine.io marks a packet as a message. */
const MESSAGE = '4';
const FINAL_TEXT_FRAME = 0x81;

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

const encoded = (packet: string): Encoded => ({ packet, frame: frameOf(MESSAGE + packet) });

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
  return encoded(`${PacketType.EVENT}["${name}",${textOf(message)}]`);
}

/** The commonest message, with no object made for it. A room's code needs no escaping. */
export function encodeRoomEvents(room: string, seq: number, events: JsonText<unknown>): Encoded {
  return encoded(
    `${PacketType.EVENT}["room:events",{"room":"${room}","seq":${seq},"events":${events.text}}]`,
  );
}

export function encodeAnswer(id: number, answer: object): Encoded {
  return encoded(`${PacketType.ACK}${id}[${textOf(answer)}]`);
}
