import { z } from 'zod';
import type { Answer } from '../protocol/answers.js';
import { check, refuseFor } from '../protocol/refusals.js';
import type { GameDefinition, GameFacts } from './define-game.js';
import type { Outcome, Summary, Timed } from './game.js';
import {
  isRuling,
  type MoveLimits,
  matchRequestSchema,
  moveLimitsWith,
  noShowOutcome,
  ruledOutcome,
} from './match.js';
import type { PersonId } from './people.js';
import { accept, type Context, type Decision } from './referee.js';
import { personIdSchema } from './schemas.js';

type Seats = { seats: (PersonId | null)[] };

/** Null is an open seat. `since` is when the last seat was taken or the last move made, moved on by any outage. */
export type Seated<State> = State & Seats & { since: number; match?: Match };

/** In a room that another room made. */
interface Match extends MoveLimits {
  /** The seats that have yet to make their first move. */
  awaited: number[];
  /** An ending that is none of the game's own. */
  settled?: Outcome;
}

/** The page's frame reads this, to say whose turn it is and how the game ended. */
export interface SeatedSummary extends Summary {
  seats: (PersonId | null)[];
  turn: number | null;
  outcome: Outcome | null;
  seatNames?: string[];
  /** The seats that have asked for one, in a room that can have one. */
  wantRematch?: number[];
}

type Own = 'begin' | 'apply' | 'setUp' | 'setUpMatch' | 'players' | 'summary' | 'setupSchema';

/** A game that leaves the seats to us. The host has the first, and anybody takes the next with `sit`. */
export type SeatedDefinition<State, Event, Request, Command> = GameFacts &
  Omit<GameDefinition<Seated<State>, Event, unknown, Request, Command, unknown>, Own> & {
    seats: number;
    /** What the page calls each seat. */
    seatNames?: string[];
    /** Lets the players play again in the same room. */
    rematch?: boolean;
    begin(request: Request, at: number): State;
    apply(state: Seated<State>, event: Timed<Event>): State;
    /** The seat that is to move. The others' commands are refused. */
    turn?(state: Seated<State>): number;
  };

type Message = { type: string };
type SeatedEvent = { type: 'seated'; seat: number; person: PersonId };
type MatchEvent = { type: 'first_moved'; seat: number } | { type: 'settled'; outcome: Outcome };
type Setup = Seats & { request: unknown; limits?: MoveLimits };

export type SeatedGame = Omit<
  GameDefinition<Seated<object>, Message, Setup, unknown, Message, unknown>,
  'summary'
> & {
  summary(state: Seated<object>): SeatedSummary;
};

const outcomeSchema = z.object({
  reason: z.string(),
  sides: z.array(z.object({ person: personIdSchema.nullable(), score: z.number() })),
  absent: z.array(personIdSchema).optional(),
});

/** When a match stops waiting for a move. `toMove` is undefined in a game without turns. */
function patienceEndsAt(
  { match, since }: Seated<object>,
  toMove: number | undefined,
  isTimed: boolean,
): number | null {
  if (!match) return null;
  if (match.awaited.some((seat) => seat === (toMove ?? seat))) return since + match.firstMoveMs;
  return isTimed ? null : since + match.laterMoveMs;
}

function outcomeOfWaiting(
  { seats, match }: Seated<object>,
  toMove: number | undefined,
  { hasCome }: Context,
): Outcome {
  const awaited = seats.filter((_, seat) => match?.awaited.includes(seat)) as PersonId[];
  const late = toMove === undefined ? awaited : [seats[toMove] as PersonId];
  if (late.length === 0) return ruledOutcome(seats, []);
  if (!awaited.some((person) => late.includes(person)))
    return { reason: 'time', sides: noShowOutcome(seats, late).sides };
  return noShowOutcome(
    seats,
    awaited.filter((person) => late.includes(person) || !hasCome(person)),
  );
}

/** Nobody's command reaches the game until every seat is taken, nor a watcher's, nor any after the end. Nor does a deadline. */
export function withSeats(definition: SeatedDefinition<object, Message, unknown, Message>): SeatedGame {
  const {
    seats: count,
    seatNames,
    turn,
    begin,
    apply,
    decide,
    outcome,
    deadline,
    onDeadline,
    hear,
    delay,
    requestSchema = z.object({}),
    ...rest
  } = definition;
  const isFull = ({ seats }: Seated<object>): boolean => !seats.includes(null);
  const outcomeOf = (state: Seated<object>): Outcome | null =>
    state.match?.settled ?? ((isFull(state) && outcome?.(state)) || null);

  function deadlineOf(state: Seated<object>): number | null {
    if (!isFull(state) || outcomeOf(state)) return null;
    const own = deadline?.(state) ?? null;
    const times = [own, patienceEndsAt(state, turn?.(state), own !== null)].filter((time) => time !== null);
    return times.length > 0 ? Math.min(...times) : null;
  }

  function summary(state: Seated<object>): SeatedSummary {
    const ending = outcomeOf(state);
    const status = ending ? 'finished' : isFull(state) ? 'playing' : 'waiting';
    const toMove = status === 'playing' ? (turn?.(state) ?? null) : null;
    return {
      status,
      gameNumber: 1,
      seats: state.seats,
      turn: toMove,
      outcome: ending,
      ...(seatNames && { seatNames }),
    };
  }

  function sit({ seats }: Seated<object>, person: PersonId): Decision<SeatedEvent> {
    if (seats.includes(person)) return refuseFor('forbidden', 'already_seated');
    const seat = seats.indexOf(null);
    return seat === -1 ? refuseFor('seat_taken', 'seat_taken', {}) : accept({ type: 'seated', seat, person });
  }

  return {
    ...rest,
    requestSchema,
    commands: { ...rest.commands, sit: {} },
    events: {
      ...rest.events,
      seated: { seat: z.int(), person: personIdSchema },
      first_moved: { seat: z.int() },
      settled: { outcome: outcomeSchema },
    },
    setUp: (request, host) => ({
      ok: true,
      setup: { request, seats: [host, ...Array(count - 1).fill(null)] },
    }),
    setUpMatch(request: object, seats: PersonId[]): Answer<{ setup: Setup }> {
      if (seats.length !== count) return refuseFor('bad_request', 'no_matches', { game: rest.name });
      const [checked, match] = [check(requestSchema, request), check(matchRequestSchema, request)];
      if (!checked.ok) return checked;
      if (!match.ok) return match;
      return {
        ok: true,
        setup: { request: checked.value, seats, limits: moveLimitsWith(match.value.firstMoveMs) },
      };
    },
    begin: ({ request, seats, limits }, at) => ({
      ...begin(request, at),
      seats,
      since: at,
      ...(limits && { match: { ...limits, awaited: [...seats.keys()] } }),
    }),
    apply(state, timed): Seated<object> {
      const { seats, match } = state;
      const event = timed as Timed<SeatedEvent | MatchEvent>;
      if (event.type === 'seated')
        return { ...state, seats: seats.with(event.seat, event.person), since: event.at };
      if (match && event.type === 'settled') return { ...state, match: { ...match, settled: event.outcome } };
      if (match && event.type === 'first_moved')
        return {
          ...state,
          match: { ...match, awaited: match.awaited.filter((seat) => seat !== event.seat) },
        };
      return { ...apply(state, event), seats, since: event.at, ...(match && { match }) };
    },
    decide(state, command, sender, context): Decision<Message> {
      if (command.type === 'sit') return sit(state, sender);
      const { status, turn: toMove } = summary(state);
      if (!state.seats.includes(sender)) return refuseFor('forbidden', 'player_only');
      if (status === 'waiting') return refuseFor('forbidden', 'seats_open');
      if (status === 'finished') return refuseFor('stale', 'game_over');
      if (toMove !== null && state.seats[toMove] !== sender)
        return refuseFor('forbidden', 'not_your_turn', {});
      const decision = decide(state, command, sender, context);
      const seat = state.seats.indexOf(sender);
      if (!decision.ok || !state.match?.awaited.includes(seat)) return decision;
      return { ...decision, events: [{ type: 'first_moved', seat } as MatchEvent, ...decision.events] };
    },
    deadline: deadlineOf,
    onDeadline(state, context, thought): Message[] {
      if (onDeadline && deadline?.(state) === deadlineOf(state)) return onDeadline(state, context, thought);
      return [{ type: 'settled', outcome: outcomeOfWaiting(state, turn?.(state), context) } as MatchEvent];
    },
    hear(state, message, from, context): Message[] {
      if (!state.match || !isRuling(message)) return hear?.(state, message, from, context) ?? [];
      const settled: MatchEvent = { type: 'settled', outcome: ruledOutcome(state.seats, message.scores) };
      return outcomeOf(state) ? [] : [settled];
    },
    delay: (state, ms) =>
      deadlineOf(state) === null ? state : { ...(delay?.(state, ms) ?? state), since: state.since + ms },
    players: ({ seats }) => seats.filter((person) => person !== null),
    toMove: (state) => state.seats[summary(state).turn ?? -1] ?? null,
    allHaveMoved: ({ match }) => !match?.awaited.length,
    summary,
    outcome: outcomeOf,
  };
}
