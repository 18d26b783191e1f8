import type { KnownGames } from '../game.js';
import type { PersonId } from './people.js';

export type GameName = keyof KnownGames;
export type StateOf<Game extends GameName> = KnownGames[Game]['state'];
export type EventOf<Game extends GameName> = KnownGames[Game]['event'];
export type SetupOf<Game extends GameName> = KnownGames[Game]['setup'];
export type RequestOf<Game extends GameName> = KnownGames[Game]['request'];
export type CommandOf<Game extends GameName> = KnownGames[Game]['command'];

export type Status = 'waiting' | 'playing' | 'finished';

/** Every event carries the server's time of it, in milliseconds since 1970. */
export type Timed<Event> = Event & { at: number };

export interface Summary {
  status: Status;
  /** Which of the room's games this is, from 1. */
  gameNumber: number;
}

/** How a game ended, for whoever must know without knowing the game. */
export interface Outcome {
  reason: string;
  /** In a game of two sides, a score is 1, 0.5 or 0. `person` is null for the computer, or for a team. */
  sides: { person: PersonId | null; score: number }[];
  /** Only if the game wasn't played out, and so says nothing of anybody's strength: who didn't come, if anybody. */
  absent?: PersonId[];
}

/** `winner` is an index into `people`, or null for a draw. */
export function outcomeFor(
  people: readonly (PersonId | null)[],
  winner: number | null,
  reason: string,
): Outcome {
  if (winner !== null && !(winner in people))
    throw new Error(`The winner must be an index from 0, or null, not ${winner}`);
  const sides = people.map((person, side) => ({
    person,
    score: winner === null ? 0.5 : Number(side === winner),
  }));
  return { reason, sides };
}

/** What came of an effect: the room that it made, or the reason why it can never be carried out. */
export interface Confirmation {
  key: string;
  room?: string;
  refused?: string;
}

/** The half of a game that a client can run too: how events become a state. All of it is pure. */
export interface Fold<State = unknown, Event = unknown, Setup = unknown> {
  begin(setup: Setup, at: number): State;
  apply(state: State, event: Timed<Event>): State;
  /** Moves every running timer on after an outage. Gives `state` itself if none is running. */
  delay(state: State, ms: number): State;
  replacePerson(state: State, from: PersonId, to: PersonId): State;
  /** Takes note that one of the room's effects is done. */
  confirm?(state: State, confirmation: Confirmation): State;
  /** Undoes the referee's `pack`. Gives `state` itself if it isn't packed. */
  unpack?(state: State): State;
  /** Who takes part, as opposed to watching. */
  players(state: State): PersonId[];
  summary(state: State): Summary;
}
