import type { Messages } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';

/** One connection, as rooms see it. */
export interface Listener {
  id: string;
  person: PersonId | null;
}

/** How rooms reach connections, without knowing what carries the messages. */
export interface Wire {
  /** The message is encoded once, however many get it. */
  send<Name extends keyof Messages>(
    listeners: readonly Listener[],
    name: Name,
    message: Messages[Name],
  ): void;
  /** Cuts a connection in a way that makes its client reconnect and resume. */
  drop(listener: Listener): void;
}
