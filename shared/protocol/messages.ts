import type { GameName, Status, Summary } from '../room/game.js';
import type { Names, PersonId } from '../room/people.js';
import type { Advert, Glance } from '../room/referee.js';
import type { RoomEvent, RoomState } from '../room/state.js';
import type { Level } from '../table/state.js';
import type { Answer, Refusal } from './answers.js';
import type { RequestName, Requests } from './requests.js';

export const REACTIONS = ['good_luck', 'well_played', 'wow', 'oops', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** The largest request that a server takes, unless its operator says otherwise. */
export const MAX_MESSAGE_BYTES = 1_000_000;

/** The most of a player's round trip that is given back to their clock, for each move. */
export const LAG_ALLOWANCE_MS = 500;

export interface Presence {
  /** Everyone there who is neither the host nor a player. */
  watchers: number;
  /** The host and the players who aren't there, each with the time they were last seen. */
  away: Record<PersonId, number>;
}

/** Sealed data by its key. Null removes a key. */
export type Sealed = Record<string, unknown>;

/** What the fold gives, for a client that can't fold this game, or is of another version. */
export interface Folded {
  state: RoomState;
  summary: Summary;
  members: PersonId[];
}

/** Other rooms, by their codes, as a room's audience is shown them. */
export type WallBoards = Record<string, Glance & { seq: number }>;

/** While a room has a wall, all that it tells comes with its events, so that the messages stay few. */
export interface WallNews {
  /** Those that have changed. Null takes one down. */
  boards?: Record<string, WallBoards[string] | null>;
  names?: Record<PersonId, string | null>;
  presence?: Presence;
  reactions?: { person: PersonId; reaction: Reaction }[];
}

export type Joined = {
  room: string;
  seq: number;
  /** Null without a token. */
  you: PersonId | null;
  /** The server's clock. */
  now: number;
  /** The server's. */
  version: string;
  names: Names;
  presence: Presence;
  sealed: Sealed;
  folded?: Folded;
  boards?: WallBoards;
} & ({ snapshot: RoomState; reset?: true } | { events: RoomEvent[] });

export interface Listing {
  room: string;
  game: GameName;
  status: Status;
  hostName: string | null;
  title?: Advert['title'];
  detail: string;
  facts?: Advert['facts'];
  joinable: boolean;
  watchers: number;
  /** In the list of rooms: 0 unless a game is moving there, and higher the more it is worth watching. */
  interest?: number;
}

/** What a success adds to `ok: true`. */
export interface Successes {
  'room:create': { room: string };
  'room:join': Joined;
  'room:leave': object;
  'room:command': { seq: number };
  'room:react': object;
  'room:delete': object;
  'lobby:watch': { rooms: Listing[] };
  /** `room` is a game that has been found for this person already. */
  'pair:seek': { room?: string };
  'pair:cancel': { room?: string };
  'clock:now': { now: number };
  'person:name': object;
}

/** One of the server's games that bring a view of their own. The page is given a list of them. */
export interface GameCard {
  name: string;
  /** These four are in the reader's language. */
  title: string;
  description: string;
  seatNames: string[];
  words: Record<string, string | string[]>;
  hasStyles: boolean;
  options: Record<string, GameOption>;
  levels: Level[];
  hasClock: boolean;
  /** Whether a tournament can be held in it, and whether the server finds opponents for it. */
  canMatch: boolean;
  canPair: boolean;
  /** Whether its players would see each other's secrets on one screen. */
  hasSecrets: boolean;
}

/** A field of a game's request, as JSON Schema. */
export interface GameOption {
  type?: string;
  enum?: (string | number)[];
  default?: unknown;
  title?: string;
  description?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
}

/** What the server sends unasked. */
export interface Messages {
  'room:events': { room: string; seq: number; events: RoomEvent[]; folded?: Folded } & WallNews;
  /** Null erases a name. */
  'room:names': { room: string; names: Record<PersonId, string | null> };
  /** With `reset`, this is all that the person may see; without, it is what changed. */
  'room:sealed': { room: string; sealed: Sealed; reset: boolean };
  'room:presence': { room: string } & Presence;
  'room:reaction': { room: string; person: PersonId; reaction: Reaction };
  'room:deleted': { room: string };
  'pair:found': { room: string };
  /** The seek has ended, because its person has been forgotten. */
  'pair:cancelled': object;
  'lobby:rooms': { rooms: Listing[] };
  /** The refusal of a request that came without an acknowledgement callback. */
  'request:refused': { request: string; error: Refusal['error'] };
}

/** For socket.io's type parameters. */
export type ClientToServer = {
  [Name in RequestName]: (
    payload: Requests[Name],
    acknowledge: (answer: Answer<Successes[Name]>) => void,
  ) => void;
};
export type ServerToClient = { [Name in keyof Messages]: (message: Messages[Name]) => void };

/** A room's `picture.png`, in pixels. The board is a square in the middle. */
export const PICTURE = {
  file: 'picture.png',
  width: 1200,
  height: 630,
  margin: 30,
  background: '#140e17',
} as const;

/** A bundled game's pages outside its rooms, by path. `title` is a key of the game's `words`. */
export type OwnPages = Record<string, { title: string; description?: string }>;

/** The page's switch sets it, and the server reads it. Browsers keep a cookie for 400 days at most. */
export const LANGUAGE_COOKIE = { name: 'duelhall-language', seconds: 400 * 24 * 60 * 60 };
