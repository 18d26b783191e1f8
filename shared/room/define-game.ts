import { z } from 'zod';
import { type Answer, ERROR_CODES } from '../protocol/answers.js';
import { check } from '../protocol/refusals.js';
import { reservedEvents } from '../seats/events.js';
import { withSeats } from '../seats/referee.js';
import { type SeatedDefinition, type Rules as SeatedRules, TABLES_PARTS } from '../seats/rules.js';
import type { Fold, Outcome, Status } from './game.js';
import type { PersonId } from './people.js';
import type { Change, Context, Decision, Draft, Referee } from './referee.js';
import {
  COMMON_COMMANDS,
  COMMON_EVENTS,
  personIdSchema,
  roomEventSchema,
  type Shapes,
  sealSchema,
} from './schemas.js';

type Rules<State, Event, Setup, Request, Command, Thought> = Fold<State, Event, Setup> &
  Referee<State, Event, Setup, Request, Command, Thought>;

/** A file's `URL`. */
type Address = { href: string };

/** What is said about a game, apart from its rules. */
export interface GameFacts {
  /** In requests and in the store, so it can never change: small letters, digits and `_`. */
  name: string;
  title?: string;
  /** For its card on the home page. */
  description?: string;
  /** A module for the browser, whose default export is handed an element and the live room. */
  view?: Address;
  styles?: Address;
  /** By language, its `title`, `description` and any words of its view. English stands in for what is missing. */
  words?: Record<string, Record<string, string | string[]>>;
  /** Each answers `GET /api/NAME/:item`, for anybody and with no room. */
  routes?: Record<string, (item: string, now: number) => Answer>;
  commands: Shapes;
  events: Shapes;
  /** Freezing finds a rule that changes a state in place, but copies it at each event. False also skips the checks of what each part gives. */
  freezesState?: boolean;
}

export type GameDefinition<State, Event, Setup, Request, Command, Thought = never> = GameFacts &
  Pick<Rules<State, Event, Setup, Request, Command, Thought>, 'begin' | 'apply' | 'decide'> &
  Partial<Rules<State, Event, Setup, Request, Command, Thought>> & {
    /** For the fields of `room:create`. */
    requestSchema?: z.ZodType<Request>;
    /** For the `setup` of a room in a backup. */
    setupSchema?: z.ZodType;
  } & Partial<OwnParts<State, Event>>;

/** What the kit knows of a game with `seats`. */
export interface Seating {
  min: number;
  max: number;
  seatNames: string[] | undefined;
  hasClock: boolean;
  hasSecrets: boolean;
  /** The fields of its own request, as JSON Schema. */
  options: Record<string, object>;
  rules: SeatedRules;
}

/** Parts that `seats` gives a game. No definition has them. */
interface OwnParts<State, Event> {
  seating: Seating;
  /** More events for a new room's first commit. */
  onCreate(state: State, context: Context): Draft<Event>[];
}

/** A game as the core uses it, with every default filled in. */
export interface Game
  extends Rules<unknown, unknown, unknown, unknown, unknown, unknown>,
    GameFacts,
    Partial<OwnParts<unknown, unknown>> {
  title: string;
  requestSchema: z.ZodType;
  commandSchema: z.ZodType;
  /** Any event of one of its rooms, without its time. */
  eventSchema: z.ZodType;
}

type AnyDefinition = GameDefinition<unknown, unknown, unknown, unknown, unknown, unknown>;
type Given = AnyDefinition & Partial<Pick<SeatedRules, 'seats' | 'seatNames' | 'rematch'>>;

/** Fields that the request or the event has already. */
const RESERVED_FIELDS = { commands: ['type', 'id', 'room'], events: ['type', 'at', 'seal', '$table'] };
const RESERVED_TYPES = { commands: COMMON_COMMANDS, events: COMMON_EVENTS };
const SEATS_PARTS = ['seatNames', 'rematch', 'takebacks', 'turn', 'legalMoves', 'onStart'];
const FUNCTIONS =
  `begin apply decide delay replacePerson confirm players summary setUp setUpMatch deadline absenceDeadline
  onDeadline outcome effects hear wall glance picture onTheClock audiencesOf refuseName nameFor roomsWith isPlayed goesOn advertise turn
  consults onDelete onForget pack unpack toMove facts feat isAid allHaveMoved legalMoves onStart`.split(
    /\s+/,
  );
const VALUES =
  'name title description view styles routes commands events freezesState requestSchema setupSchema seats seatNames rematch takebacks words thinking levels downloads hostGivesPlaces'.split(
    ' ',
  );

function* faultsInSeats(definition: Given): Generator<string> {
  const { seats, seatNames, commands = {} } = definition;
  const { min, max } = typeof seats === 'object' && seats ? seats : { min: seats ?? 0, max: seats ?? 0 };
  if (!(Number.isInteger(min) && Number.isInteger(max) && min >= 1 && max >= min))
    yield 'seats must be a number from 1, or {min, max}';
  const namesEachSeat =
    Array.isArray(seatNames) &&
    seatNames.length === max &&
    seatNames.every((each) => typeof each === 'string');
  if (seatNames !== undefined && !namesEachSeat) yield 'seatNames must be a text for each of its seats';
  if (min < max && 'start' in commands)
    yield "with {min, max} seats, start is the host's, and can't be one of its commands";
  if ('takebacks' in definition && max !== 2) yield 'takebacks need two seats';
  for (const key of TABLES_PARTS)
    if (key in definition) yield `a game with seats can't have ${key}, which its table provides`;
}

function* faultsIn(definition: Given): Generator<string> {
  const { name, seats, rematch, deadline, onDeadline } = definition;
  if (typeof name !== 'string' || !/^[a-z][a-z\d_]{0,39}$/.test(name))
    yield 'its name must be up to 40 small letters, digits and _, such as tic_tac_toe';
  for (const [key, value] of Object.entries(definition)) {
    if (!FUNCTIONS.includes(key) && !VALUES.includes(key)) yield `${key} is no part of a definition`;
    else if (FUNCTIONS.includes(key) && typeof value !== 'function') yield `${key} must be a function`;
    else if (value?.constructor?.name === 'AsyncFunction') yield `${key} can't be async`;
  }
  for (const key of ['begin', 'apply', 'decide', 'commands', 'events'] as const)
    if (!definition[key]) yield `it needs ${key}`;
  for (const key of ['view', 'styles'] as const)
    if (definition[key] && !definition[key].href)
      yield `${key} must be like new URL('file', import.meta.url)`;
  if (seats !== undefined) yield* faultsInSeats(definition);
  else for (const key of SEATS_PARTS) if (key in definition) yield `${key} needs seats`;
  const seatsTypes = {
    commands: rematch ? ['sit', 'rematch'] : ['sit'],
    events: Object.keys(reservedEvents({ rematch })),
  };
  if (deadline && !onDeadline) yield 'a deadline needs onDeadline';
  for (const kind of ['commands', 'events'] as const)
    for (const [type, fields] of Object.entries(definition[kind] ?? {})) {
      const isTaken =
        RESERVED_TYPES[kind].has(type) ||
        (seats && (seatsTypes[kind].includes(type) || type.startsWith('table:')));
      if (isTaken) yield `${type} is reserved, and can't be one of its ${kind}`;
      if (fields instanceof z.ZodType)
        yield `${kind}.${type} must be the fields themselves, without z.object()`;
      else
        for (const [field, schema] of Object.entries(fields ?? {}))
          if (RESERVED_FIELDS[kind].includes(field))
            yield `${kind}.${type} can't have the reserved field ${field}`;
          else if (!(schema instanceof z.ZodType))
            yield `${kind}.${type}.${field} must be a schema, such as z.int()`;
    }
}

function optionsOf(shapes: Shapes): [z.ZodObject] {
  const options = Object.entries(shapes).map(([type, fields]) =>
    z.object({ type: z.literal(type), ...fields }),
  );
  return options as unknown as [z.ZodObject];
}

/** As JSON would keep it, so that a room is the same after a restart. */
function frozen(state: unknown): unknown {
  return JSON.parse(JSON.stringify(state), (_key, value) => Object.freeze(value));
}

const isObject = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !(value instanceof Promise);
const areEvents = (value: unknown): boolean =>
  Array.isArray(value) && value.every((event) => typeof event?.type === 'string');

/** What each part must give. A mistake then names its game and its part, and not some later line of ours. */
const RETURNS: Record<string, [string, (value: never) => boolean]> = {
  begin: ['a state', (value) => value !== undefined],
  apply: ['a state', (value) => value !== undefined],
  confirm: ['a state', (value) => value !== undefined],
  decide: [
    `accept(...events) or refuse(code, reason, message), where the code is one of ${ERROR_CODES.join(', ')}`,
    (value: Decision<unknown>) =>
      isObject(value) &&
      (value.ok
        ? areEvents(value.events)
        : ERROR_CODES.includes(value.error?.code) && typeof value.error.message === 'string'),
  ],
  deadline: ['null or a number of milliseconds', (value) => value === null || Number.isFinite(value)],
  onDeadline: ['an array of events', areEvents],
  onStart: ['an array of events', areEvents],
  legalMoves: ['an array of commands', areEvents],
  hear: ['an array of events', (value: Change<unknown>) => areEvents(value?.events ?? value)],
  picture: ['the text of an SVG', (value) => typeof value === 'string'],
  outcome: ['null or an outcome', (value: Outcome | null) => !value || Array.isArray(value.sides)],
};

function withCheckedReturns<Definition extends GameFacts>(definition: Definition): Definition {
  const parts = Object.entries(definition).map(([key, part]) => {
    const [wanted, isRight] = RETURNS[key] ?? [];
    if (!isRight) return [key, part];
    const checked = (...values: unknown[]): unknown => {
      const value = part(...values);
      if (isRight(value as never)) return value;
      throw new Error(`In the game ${definition.name}, ${key} must give ${wanted}`);
    };
    return [key, checked];
  });
  return Object.fromEntries(parts);
}

function withDefaults(definition: AnyDefinition): Game {
  const { name, begin, apply, outcome = () => null, setupSchema = z.unknown() } = definition;
  const statusOf = (state: unknown): Status => game.summary(state).status;
  const created = z.object({
    type: z.literal('created'),
    game: z.literal(name),
    host: personIdSchema.or(z.literal('')),
    listed: z.boolean(),
    parent: z.string().optional(),
    parentKey: z.string().optional(),
    rated: z.literal(true).optional(),
    setup: setupSchema,
  });
  const game: Game = {
    title: name,
    requestSchema: z.object({}),
    setUp: (request, host) => ({ ok: true, setup: { ...(request as object), host } }),
    delay: (state) => state,
    // An id is 22 random characters, so wherever it stands, it means that person.
    replacePerson: (state, from: PersonId, to: PersonId) =>
      JSON.parse(JSON.stringify(state).replaceAll(from, to)),
    players: () => [],
    summary: (state) => ({
      status: outcome(state) ? 'finished' : 'playing',
      gameNumber: 1,
      outcome: outcome(state),
    }),
    deadline: () => null,
    onDeadline: () => [],
    isPlayed: (state) => statusOf(state) !== 'waiting',
    advertise: (state) => ({ detail: game.title, joinable: statusOf(state) === 'waiting' }),
    downloads: {},
    ...definition,
    outcome,
    ...(definition.freezesState !== false && {
      begin: (setup, at) => frozen(begin(setup, at)),
      apply: (state, event) => frozen(apply(state, event)),
    }),
    commandSchema: z.discriminatedUnion('type', optionsOf(definition.commands)),
    eventSchema: z.discriminatedUnion('type', [created, roomEventSchema, ...optionsOf(definition.events)]),
  };
  return game;
}

/** Checks a game's definition, and fills in what it leaves out. Throws, naming each fault. */
export function defineGame<State extends object, Event, Command, Request = object>(
  definition: SeatedDefinition<State, Event, Request, Command>,
): Game;
export function defineGame<State, Event, Setup, Request, Command, Thought = never>(
  definition: GameDefinition<State, Event, Setup, Request, Command, Thought>,
): Game;
export function defineGame(given: object): Game {
  const definition = given as Given;
  const faults = [...faultsIn(definition)];
  if (faults.length > 0)
    throw new Error(`The game ${definition.name} can't be defined: ${faults.join('; ')}.`);
  const checked = definition.freezesState === false ? definition : withCheckedReturns(definition);
  return withDefaults(
    definition.seats ? (withSeats(checked as never, definition as never) as never) : checked,
  );
}

/** The path of a field that the schema left out of what it parsed. */
function undeclaredIn(given: unknown, parsed: unknown): string | null {
  if (typeof given !== 'object' || given === null || typeof parsed !== 'object' || parsed === null)
    return null;
  for (const [field, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!(field in parsed)) return field;
    const inner = undeclaredIn(value, parsed[field as keyof object]);
    if (inner !== null) return `${field}.${inner}`;
  }
  return null;
}

/** Throws unless an event is just what its game declares. All of an event is public, so a stray field may be a secret. */
export function checkEvent(
  game: Game,
  { at: _at, ...event }: { type: string; at?: number },
  seal: unknown,
): void {
  const fault = (cause: string): Error =>
    new Error(`In the game ${game.name}, the event ${event.type} ${cause}`);
  const checked = check(game.eventSchema, event);
  if (!checked.ok) throw fault(`doesn't fit its schema: ${checked.error.message}`);
  const field = undeclaredIn(event, checked.value);
  if (field !== null) throw fault(`has the field ${field}, which it doesn't declare. A secret goes in seal`);
  if (seal !== undefined && !sealSchema.safeParse(seal).success)
    throw fault('must have as its seal {audience, key, data}, or an array of them');
}
