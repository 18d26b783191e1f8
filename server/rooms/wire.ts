import type { Messages } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';

/** One connection, as rooms see it. */
export interface Listener {
  id: string;
  person: PersonId | null;
}

/** Sends one message, already encoded, to one connection. */
export type Delivery = (listener: Listener) => void;

/** How rooms reach connections, without knowing what carries the messages. */
export interface Wire {
  /** The message is encoded once, however many get it. */
  prepare<Name extends keyof Messages>(name: Name, message: Messages[Name]): Delivery;
  /** Cuts a connection in a way that makes its client reconnect and resume. */
  drop: Delivery;
}
