import { range } from '../lists.js';
import type { Answer, Refusal } from '../protocol/answers.js';
import { pick, type Random } from '../random.js';
import { CODE_ALPHABET } from './code.js';
import type { Outcome } from './game.js';
import type { Names, PersonId } from './people.js';

/** The part of an event that only some may see. */
export interface Seal {
  /** Whom it is for, in the game's own terms. Null keeps it on the server. */
  audience: string | null;
  /** A later part with the same key replaces this one. */
  key: string;
  /** Null only removes the earlier part. */
  data: unknown;
}

/** What the world outside the log looks like, so that deciding can stay pure. */
export interface Context {
  now: number;
  /** `NO_HOST` in a room that another room made. */
  host: PersonId;
  random: Random;
  names: Names;
  /** When this person was last in the room, or null if they are there now. */
  awaySince(person: PersonId): number | null;
  /** Whether this member is in the room, or has been since it was loaded. */
  hasCome(person: PersonId): boolean;
  /** The latest sealed data under a key, or undefined. */
  unseal(key: string): unknown;
  /** All the seals that stand. */
  seals(): Seal[];
  /** One-way, for secrets that must not be stored. */
  digest(secret: string): string;
  /** A code for people to type. Unlike `random`, nobody can foresee it. */
  newCode(length: number): string;
  /** The answer to the game's `consults`. */
  consulted?: Consulted;
}

/** What a decision needs from outside its room: a file of another room, or people's ratings in a game. */
export type Question = { room: string; file: string } | { ratings: PersonId[]; game: string };

export interface Consulted {
  /** Missing if there is no such room. `file` is as its host would be sent it. */
  room?: { code: string; game: string; host: PersonId; file: string | null };
  ratings?: Record<PersonId, number>;
}

/** For deciding with no server: nobody is away, and nothing is sealed. */
export function quietContext(random: Random): Context {
  return {
    now: 0,
    host: '',
    random,
    names: {},
    awaySince: () => null,
    hasCome: () => true,
    unseal: () => undefined,
    seals: () => [],
    digest: (secret) => secret,
    newCode: (length) =>
      range(length)
        .map(() => pick([...CODE_ALPHABET], random))
        .join(''),
  };
}

export type Draft<Event> = Event & { seal?: Seal | Seal[] };

export function sealsIn(seal: Seal | Seal[] = []): Seal[] {
  return Array.isArray(seal) ? seal : [seal];
}

export interface Change<Event> {
  /** Never empty: a command is remembered by its last event. */
  events: Draft<Event>[];
  /** Names to store in the same commit. Null erases one, and only the host is shown one that is `held`. */
  names?: Record<PersonId, string | null>;
}

export function changeOf<Event>(heard: Draft<Event>[] | Change<Event>): Change<Event> {
  return Array.isArray(heard) ? { events: heard } : heard;
}

export type Decision<Event> = Answer<Change<Event>>;

export function accept<const Event>(...events: Draft<Event>[]): { ok: true } & Change<Event> {
  return { ok: true, events };
}

export interface Download<State> {
  contentType: string;
  /** For a file that needs a game's past: is handed each of its states, with what it gave for the one before. */
  gather?(soFar: unknown, state: State): unknown;
  /** It is made for each reader, and `render` is handed the sealed data that they may see. */
  isPersonal?: boolean;
  /** Null while there is nothing to give yet. */
  render(state: State, names: Names, gathered: unknown, sealed?: Record<string, unknown>): string | null;
}

/** Work too slow for the event loop, done on a worker thread when the deadline comes. */
export interface Thinking<State> {
  question(state: State): unknown;
  /** The URL of a module whose export `think` is a `Think`. A function can't be handed to a thread. */
  module: string;
  /** Takes the place of the thread, unless it gives null. It yields often, and is told how many milliseconds it has used. */
  steps?(state: State, context: Context, effort: number): Generator<undefined, unknown, number> | null;
}

/** `effort` falls from 1 towards 0 as more games of the same host or tournament wait to think. */
export type Think<Question, Thought> = (
  question: Question,
  random: Random,
  effort: number,
  maxMs?: number,
) => Thought;

/** Something that a room does to another, once. Its key is its name for ever in that room. */
export type Effect =
  | { key: string; type: 'create_room'; request: { game: string }; players: PersonId[]; rated?: boolean }
  | { key: string; type: 'tell_room'; room: string; message: unknown };

/** What a room tells the one that made it, when its game ends. */
export interface OutcomeReport {
  type: 'outcome';
  /** Of the effect that made the room. A report can overtake that effect's confirmation. */
  key?: string;
  gameNumber: number;
  outcome: Outcome;
}

/** What one game may know of another, so as to make rooms of it. */
export interface OtherGame {
  title: string;
  levels?: readonly string[];
  setUpMatch?(request: object, players: PersonId[], random: Random): Answer<{ setup: unknown }>;
}

/** A room as one of many on another room's wall. */
export interface Glance {
  /** Small, since every watcher is sent it after each move. */
  view: unknown;
  /** From 0 to 1. A projector features the highest. */
  excitement: number;
}

/** The half of a game that only the server runs: what may happen next. All of it is pure. */
export interface Referee<State, Event, Setup, Request, Command, Thought = never> {
  setUp(
    request: Request,
    host: PersonId,
    random: Random,
    games: ReadonlyMap<string, OtherGame>,
    consulted?: Consulted,
  ): Answer<{ setup: Setup }>;
  /** For a room that another room makes, with these players in its seats for good. `request` is unchecked. */
  setUpMatch?(request: object, players: PersonId[], random: Random): Answer<{ setup: Setup }>;
  /** The levels at which the computer can play a match, the weakest first. */
  levels?: readonly string[];
  decide(state: State, command: Command, sender: PersonId, context: Context): Decision<Event>;
  /** When something next happens by itself. */
  deadline(state: State): number | null;
  /** An earlier deadline that rests on who is away. It is not stored, and is asked for again each second. */
  absenceDeadline?(state: State, awaySince: Context['awaySince']): number | null;
  onDeadline(state: State, context: Context, thought?: Thought): Draft<Event>[];
  thinking?: Thinking<State>;
  /** Null until the game is over. */
  outcome(state: State): Outcome | null;
  /** What the room should have done by now. Those that are confirmed already are passed over. */
  effects?(state: State): Effect[];
  /** A shorter form of a large state, for a client that joins and has the fold's `unpack`. */
  pack?(state: State): State;
  /** What comes of another room's message. It arrives once. */
  hear?(state: State, message: unknown, from: string, context: Context): Draft<Event>[] | Change<Event>;
  /** What must be looked up for a request, or with `state` for a command or a message. Two rooms must not consult each other. */
  consults?(input: Record<string, unknown>, state?: State, isHost?: boolean): Question | null;
  /** What other rooms are told before this one is deleted. */
  onDelete?(state: State): Effect[];
  /** More events for the commit that erases the name of somebody who has asked to be forgotten. */
  onForget?(state: State, person: PersonId): Draft<Event>[];
  /** The rooms whose games this room's audience is shown live. */
  wall?(state: State): string[];
  /** This room on such a wall. By default, its whole state. */
  glance?(state: State): Glance;
  /** The board as a square SVG, for a link's preview. It is drawn with no fonts, and is public. */
  picture?(state: State): string;
  /** Whose own clock is running. Their lag is given back to it when their turn ends. */
  onTheClock?(state: State): PersonId | null;
  /** Whose move the game is waiting for, for their list of games in play. */
  toMove?(state: State): PersonId | null;
  /** A few values for the game's row in a person's record. By default, its advert's. */
  facts?(state: State): Facts;
  /** What the winner of this finished game has achieved, if it is worth keeping beyond the room's life. */
  feat?(state: State): string | null;
  /** Whether this event, which led to this state, keeps the game from being anybody's feat. */
  isAid?(event: Event, state: State): boolean;
  /** Whose sealed parts this person may see. */
  audiencesOf?(state: State, person: PersonId, host?: PersonId): string[];
  /** Why this person, who isn't the host, may not take this name. */
  refuseName?(state: State, person: PersonId, wanted: string): Refusal | null;
  /** The rooms that this one has made for a person. They follow that person's name, and their move to another device. */
  roomsWith?(state: State, person: PersonId): string[];
  /** Lets the host make a pass for any player. Not for a game in which the host is their opponent. */
  hostGivesPlaces?: boolean;
  /** What to store when this person asks for a new name, if not simply that name. */
  nameFor?(state: State, names: Names, person: PersonId, wanted: string): string;
  /** Whether the room holds any play worth keeping. One that doesn't expires. */
  isPlayed(state: State): boolean;
  /** A rated game counts only once this holds. By default, once it `isPlayed`. */
  allHaveMoved?(state: State): boolean;
  /** Whether a finished game has another to follow, so that the room stays among its people's games in play. */
  goesOn?(state: State): boolean;
  /** One line for the list of rooms and for link previews, and whether a newcomer could take part. */
  advertise(state: State): Advert;
  /** By file name under the room's route. */
  downloads: Record<string, Download<State>>;
}

/** Values from which a page chooses its own words. */
export type Facts = Record<string, string | number | boolean | null>;

/** A room's line in the list of open rooms. */
export interface Advert {
  /** What its host calls the room, if that is fit for strangers. It takes the place of the game's title. */
  title?: string;
  /** In English. */
  detail: string;
  /** The values in `detail`. */
  facts?: Facts;
  joinable: boolean;
}
