import type { PersonId } from './people.js';

export type Status = 'waiting' | 'playing' | 'finished';

/** Every event carries the server's time of it, in milliseconds since 1970. */
export type Timed<Event> = Event & { at: number };

export interface Summary {
  status: Status;
  /** Which of the room's games this is, from 1. */
  gameNumber: number;
}

/** The half of a game that every client runs too: how events become a state. All of it is pure. */
export interface Fold<State, Event, Setup> {
  title: string;
  begin(setup: Setup, at: number): State;
  apply(state: State, event: Timed<Event>): State;
  /** Moves every running timer on after an outage. Gives `state` itself if none is running. */
  delay(state: State, ms: number): State;
  replacePerson(state: State, from: PersonId, to: PersonId): State;
  /** Who takes part, as opposed to watching. */
  players(state: State): PersonId[];
  summary(state: State): Summary;
}
