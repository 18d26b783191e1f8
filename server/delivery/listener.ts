import type { PersonId } from '../../shared/room/people.js';
import type { Encoded } from './frames.js';

/** How rooms reach one connection. */
export interface Outlet {
  send(message: Encoded): void;
  /** For one who is about to get an answer too: both leave in one write. */
  sendWithAnswer(message: Encoded): void;
  /** Cuts the connection in a way that makes its client reconnect and resume. */
  drop(): void;
  /** As last measured, or 0. */
  readonly roundTripMs: number;
}

/** One connection, as rooms see it. */
export interface Listener {
  id: string;
  person: PersonId | null;
  outlet: Outlet;
  /** A projector or the like, which is no watcher. */
  isDisplay?: boolean;
}
