import { z } from 'zod';
import type { Answer } from '../protocol/answers.js';
import { check, refuseFor } from '../protocol/refusals.js';
import type { GameDefinition, GameFacts } from './define-game.js';
import type { Outcome, Summary, Timed } from './game.js';
import type { PersonId } from './people.js';
import { accept, type Decision } from './referee.js';
import { personIdSchema } from './schemas.js';

type Seats = { seats: (PersonId | null)[] };

/** Null is an open seat. `since` is when the last seat was taken or the last move made, moved on by any outage. */
export type Seated<State> = State & Seats & { since: number };

/** The page's frame reads this, to say whose turn it is and how the game ended. */
export interface SeatedSummary extends Summary {
  seats: (PersonId | null)[];
  turn: number | null;
  outcome: Outcome | null;
}

type Own = 'begin' | 'apply' | 'setUp' | 'setUpMatch' | 'players' | 'summary' | 'setupSchema';

/** A game that leaves the seats to us. The host has the first, and anybody takes the next with `sit`. */
export type SeatedDefinition<State, Event, Request, Command> = GameFacts &
  Omit<GameDefinition<Seated<State>, Event, unknown, Request, Command, unknown>, Own> & {
    seats: number;
    begin(request: Request, at: number): State;
    apply(state: Seated<State>, event: Timed<Event>): State;
    /** The seat that is to move. The others' commands are refused. */
    turn?(state: Seated<State>): number;
  };

type Message = { type: string };
type SeatedEvent = { type: 'seated'; seat: number; person: PersonId };
type Setup = Seats & { request: unknown };

/** Nobody's command reaches the game until every seat is taken, nor a watcher's, nor any after the end. Nor does a deadline. */
export function withSeats(
  definition: SeatedDefinition<object, Message, unknown, Message>,
): GameDefinition<Seated<object>, Message, Setup, unknown, Message, unknown> {
  const {
    seats: count,
    turn,
    begin,
    apply,
    decide,
    outcome,
    deadline,
    delay,
    requestSchema = z.object({}),
    ...rest
  } = definition;
  const isFull = ({ seats }: Seated<object>): boolean => !seats.includes(null);
  const outcomeOf = (state: Seated<object>): Outcome | null => (isFull(state) && outcome?.(state)) || null;

  const deadlineOf = (state: Seated<object>): number | null =>
    deadline && isFull(state) && !outcomeOf(state) ? deadline(state) : null;

  function summary(state: Seated<object>): SeatedSummary {
    const ending = outcomeOf(state);
    const status = ending ? 'finished' : isFull(state) ? 'playing' : 'waiting';
    const toMove = status === 'playing' ? (turn?.(state) ?? null) : null;
    return { status, gameNumber: 1, seats: state.seats, turn: toMove, outcome: ending };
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
    events: { ...rest.events, seated: { seat: z.int(), person: personIdSchema } },
    setUp: (request, host) => ({
      ok: true,
      setup: { request, seats: [host, ...Array(count - 1).fill(null)] },
    }),
    setUpMatch(request: object, seats: PersonId[]): Answer<{ setup: Setup }> {
      if (seats.length !== count) return refuseFor('bad_request', 'no_matches', { game: rest.name });
      const checked = check(requestSchema, request);
      return checked.ok ? { ok: true, setup: { request: checked.value, seats } } : checked;
    },
    begin: ({ request, seats }, at) => ({ ...begin(request, at), seats, since: at }),
    apply(state, event): Seated<object> {
      if (event.type !== 'seated') return { ...apply(state, event), seats: state.seats, since: event.at };
      const { seat, person } = event as Timed<SeatedEvent>;
      return { ...state, seats: state.seats.with(seat, person), since: event.at };
    },
    decide(state, command, sender, context): Decision<Message> {
      if (command.type === 'sit') return sit(state, sender);
      const { status, turn: toMove } = summary(state);
      if (!state.seats.includes(sender)) return refuseFor('forbidden', 'player_only');
      if (status === 'waiting') return refuseFor('forbidden', 'seats_open');
      if (status === 'finished') return refuseFor('stale', 'game_over');
      if (toMove !== null && state.seats[toMove] !== sender)
        return refuseFor('forbidden', 'not_your_turn', {});
      return decide(state, command, sender, context);
    },
    deadline: deadlineOf,
    delay: (state, ms) =>
      deadlineOf(state) === null ? state : { ...(delay?.(state, ms) ?? state), since: state.since + ms },
    players: ({ seats }) => seats.filter((person) => person !== null),
    summary,
    outcome: outcomeOf,
  };
}
