import type { GameDefinition, GameFacts } from '../room/define-game.js';
import type { Timed } from '../room/game.js';
import type { PersonId } from '../room/people.js';
import { type Context, type Draft, type Seal, sealsIn } from '../room/referee.js';

// The rules of a game with `seats`, as its author writes them.

/** Null is an open seat. `since` is when the game began or the last move was made, moved on by any outage. */
export type Seated<State> = State & { seats: (PersonId | null)[]; since: number };

/** A seat, the seats that move at once, or null if the game doesn't say. */
export type Turn = number | number[] | null;

/** The parts that the table provides, and that a game with seats therefore can't have. */
export const TABLES_PARTS = ['setUp', 'setUpMatch', 'players', 'summary', 'setupSchema', 'levels'] as const;

export type SeatedDefinition<State, Event, Request, Command> = GameFacts &
  Omit<
    GameDefinition<Seated<State>, Event, unknown, Request, Command, unknown>,
    'begin' | 'apply' | (typeof TABLES_PARTS)[number]
  > & {
    /** The host has the first, and anybody takes the next with `sit`. */
    seats: number | { min: number; max: number };
    /** What the page calls each seat. */
    seatNames?: string[];
    /** True also gives the state `series`, and lets seals outlast a game. False allows no rematch. */
    rematch?: boolean;
    takebacks?: boolean;
    begin(request: Request, at: number): State;
    /** The events with which each game begins, such as a deal. */
    onStart?(state: Seated<State>, context: Context): Draft<Event>[];
    apply(state: Seated<State>, event: Timed<Event>): State;
    /** The others' commands are refused. */
    turn?(state: Seated<State>): number | number[];
    /** The commands that this seat may send now. `sealed` is what it may see, by key. */
    // biome-ignore lint/suspicious/noExplicitAny: only the game knows what it has sealed
    legalMoves?(state: Seated<State>, seat: number, sealed: Record<string, any>): Command[];
  };

export type Message = { type: string };
export type Rules = SeatedDefinition<object, Message, unknown, Message>;

export function seatCounts({ seats }: Pick<Rules, 'seats'>): { min: number; max: number } {
  return typeof seats === 'number' ? { min: seats, max: seats } : seats;
}

/** Who the rules take the computer in this seat to be. It has the form of a person's id. */
export function computerIn(seat: number): PersonId {
  return `computer-in-seat-${String(seat).padStart(5, '0')}`;
}

export function audiencesOf(rules: Rules, state: Seated<object>, person: PersonId): string[] {
  const seat = state.seats.indexOf(person);
  return rules.audiencesOf?.(state, person) ?? (seat === -1 ? [] : [`seat:${seat}`]);
}

/** The sealed data that a seat may see, by key. */
export function sealedFor(
  rules: Rules,
  state: Seated<object>,
  seat: number,
  seals: Seal[],
): Record<string, unknown> {
  const sealed: Record<string, unknown> = {};
  if (seals.length === 0) return sealed;
  const audiences = audiencesOf(rules, state, state.seats[seat] ?? '');
  for (const { audience, key, data } of seals)
    if (audience !== null && audiences.includes(audience)) sealed[key] = data;
  return sealed;
}

export function legalMovesOf(rules: Rules, state: Seated<object>, seat: number, seals: Seal[]): Message[] {
  return rules.legalMoves?.(state, seat, sealedFor(rules, state, seat, seals)) ?? [];
}

/** Of seats that may move at once, only those that have a move are waited for. */
export function turnIn(rules: Rules, state: Seated<object>, seals: Seal[]): Turn {
  const toMove = rules.toMove?.(state);
  const turn = rules.turn?.(state) ?? (toMove ? state.seats.indexOf(toMove) : null);
  const isSeat = (seat: unknown): boolean => Number.isInteger(seat) && (seat as number) in state.seats;
  if (turn !== null && ![turn].flat().every(isSeat))
    throw new Error(
      `In the game ${rules.name}, turn must give a seat from 0, or an array of seats, not ${JSON.stringify(turn)}`,
    );
  if (typeof turn === 'number' || !rules.legalMoves) return turn;
  const seats = (turn ?? [...state.seats.keys()]).filter(
    (seat) => legalMovesOf(rules, state, seat, seals).length > 0,
  );
  return turn === null && seats.length === 1 ? (seats[0] as number) : seats;
}

export const seatsIn = (turn: Turn): number[] => (turn === null ? [] : [turn].flat());

/** The context as it will be once these events are stored, so that the rest of a command sees their seals. */
export function withSealsOf(events: Draft<Message>[], context: Context): Context {
  if (!events.some(({ seal }) => seal)) return context;
  const seals = new Map(context.seals().map((seal) => [seal.key, seal]));
  for (const seal of events.flatMap(({ seal }) => sealsIn(seal)))
    if (seal.data === null) seals.delete(seal.key);
    else seals.set(seal.key, seal);
  return { ...context, seals: () => [...seals.values()], unseal: (key) => seals.get(key)?.data };
}
