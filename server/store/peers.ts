import type { Messages } from '../../shared/protocol/messages.js';
import type { PersonId } from '../../shared/room/people.js';
import type { Entry } from './store.js';

/** A hint from another server. It may be lost. */
export type Signal =
  | { kind: 'length'; room: string /** Null for a deleted room. */; seq: number | null }
  | {
      kind: 'entries';
      room: string;
      after: number /** Committed, with no change of names. */;
      entries: Entry[];
    }
  | { kind: 'reaction'; room: string; message: Messages['room:reaction'] };

/** Who is in one room on one server. */
export interface Report {
  watchers: number;
  /** The host and the players who are there, or in a room that this one made. */
  members: PersonId[];
}

/** What another server last said. */
export interface ServerReport {
  id: string;
  /** How long ago it said so. */
  silentMs: number;
  rooms: Record<string, Report>;
}

/** The other servers on the same store. */
export interface Peers {
  /** Hears of each append by another server, and of what they `tell`. */
  listen(hear: (signal: Signal) => void): void;
  tell(signal: Signal): Promise<void>;
  /** Says who is in which room here, and gives the same of each other server that was heard in the last minute. */
  exchange(own: Record<string, Report>): Promise<ServerReport[]>;
}
