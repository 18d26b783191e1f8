import type { Status } from '../room/game.js';
import type { PersonId } from '../room/people.js';
import type { Facts } from '../room/referee.js';

// What the routes under /api/me and /api/pairing give.

/** Carries a token where `Authorization` is taken, as by a proxy's own login. */
export const TOKEN_HEADER = 'Duelhall-Token';

export interface Rating {
  value: number;
  deviation: number;
}

/** How many of a person's latest ratings the server gives. */
export const RATINGS_GIVEN = 500;

/** A rating as it stood after one game. */
export interface RatingPoint extends Rating {
  room: string;
  at: number;
}

/** What a page keeps for a person. Of two numbers the higher stays, and two lists become one. */
export type Progress = Record<string, number | number[]>;

/** A win that a game finds worth remembering, with when it first happened. */
export interface Feat {
  game: string;
  feat: string;
  at: number;
}

/** A person's rating in one game, and how many games it rests on. */
export interface GameRating extends Rating {
  game: string;
  games: number;
}

export interface Profile {
  person: PersonId;
  /** These two are for the game that was asked about. */
  rating: Rating;
  ratedGames: number;
  /** For each game in which they have one. */
  ratings: GameRating[];
  feats: Feat[];
  progress: Progress;
}

/** One person's part in one game. */
export interface Part {
  game: string;
  gameNumber: number;
  isHost: boolean;
  isPlayer: boolean;
  rated: boolean;
  facts: Facts;
  /** The tournament or other room that made this one. */
  parent?: string;
}

export interface PastGame extends Part {
  room: string;
  /** When it ended. */
  at: number;
  /** Null unless one played a side of two, in a game that was not called off. */
  result: 'won' | 'lost' | 'drawn' | null;
  calledOff: boolean;
  reason: string | null;
  /** Null for the computer, and in a game that isn't of two sides. */
  opponent: { name: string | null } | null;
  /** One's rating after it, once it is counted. */
  rating: Rating | null;
}

export interface GamesPage {
  games: PastGame[];
  /** To send as `before` for the older ones. Null after the last page. */
  next: string | null;
}

export interface GameInPlay extends Part, Pick<PastGame, 'room' | 'opponent'> {
  /** Of its last event. */
  at: number;
  status: Status;
  isYourTurn: boolean;
}

export interface Device {
  id: string;
  label: string;
  /** Null for the first device. */
  addedAt: number | null;
}

export interface Devices {
  devices: (Device & { isThis: boolean })[];
  /** When the recovery secret was made, if there is one. */
  recoveryMadeAt: number | null;
}

/** What a device needs in order to be somebody. `name` is the one that they chose last. */
export interface Credentials {
  token: string;
  name: string | null;
}

/** What two people must both ask for, to be paired. */
export interface Pool {
  game: string;
  clock: { baseMs: number; incrementMs: number } | null;
}

export interface Activity {
  seeking: (Pool & { count: number })[];
  /** Games in which something has happened in the last few minutes. */
  playing: number;
}
