import { z } from 'zod';
import type { Outcome } from '../room/game.js';
import type { PersonId } from '../room/people.js';
import type { Draft } from '../room/referee.js';
import { personIdSchema, type Shapes, shapesOf } from '../room/schemas.js';
import type { TableEvent } from '../table/fold.js';
import { outcomeSchema, seatSchema, tableSchemas } from '../table/schemas.js';
import type { Result, Seat } from '../table/state.js';
import type { Message, Rules } from './rules.js';

// How the table's events are written in the log of a game with `seats`, beside the game's own.

/** Keeps them apart from the game's, which may have an `ended` or an `offered` too. */
const PREFIX = 'table:';

export const SCHEMAS = tableSchemas(z.coerce.string().regex(/^\d{1,3}$/, "expected a seat's number"));

const turnSchema = z.union([z.int(), z.array(z.int())]).nullable();
const noteSchema = z.object({
  turn: turnSchema,
  mover: z.int().optional(),
  outcome: outcomeSchema.optional(),
  since: z.number().optional(),
  isSecret: z.literal(true).optional(),
});

/** The types that a game can't have among its own. All but `seated` are found only in older logs. */
export function reservedEvents({ rematch }: Pick<Rules, 'rematch'>): Shapes {
  return {
    seated: { seat: z.int(), person: personIdSchema.nullable(), other: seatSchema.optional() },
    first_moved: { seat: z.int() },
    settled: { outcome: outcomeSchema },
    ...(rematch && { rematch_offered: { seat: z.int() }, rematched: {} }),
  };
}

export function eventShapes(rules: Rules): Shapes {
  const table = {
    ...shapesOf({ options: SCHEMAS.events }),
    started: {},
    ended: { ...SCHEMAS.result, outcome: outcomeSchema.optional() },
  };
  const prefixed = Object.entries(table).map(([type, fields]) => [PREFIX + type, fields] as const);
  const all = [...Object.entries({ ...rules.events, ...reservedEvents(rules) }), ...prefixed];
  return Object.fromEntries(
    all.map(([type, fields]) => [type, { ...fields, $table: noteSchema.optional() }]),
  );
}

export function written(event: Draft<TableEvent>): Draft<Message> {
  if (event.type !== 'seated') return { ...event, type: PREFIX + event.type };
  const { side, seat, ...rest } = event;
  const sitter = seat.kind === 'person' ? { person: seat.person } : { person: null, other: seat };
  return Object.assign(rest, { seat: Number(side) }, sitter);
}

/** The winner is the one seat with the best score, if there is one. */
export function resultOf(outcome: Outcome, seats: (PersonId | null)[]): Result {
  const best = Math.max(...outcome.sides.map(({ score }) => score));
  const [first, second] = outcome.sides.filter(({ score }) => score === best);
  const seat = first?.person && !second ? seats.indexOf(first.person) : -1;
  const sides = outcome.sides.map((side) =>
    side.person?.startsWith('computer-in-') ? { ...side, person: null } : side,
  );
  return {
    winner: seat === -1 ? null : String(seat),
    reason: outcome.reason,
    outcome: { ...outcome, sides },
  };
}

/** Null for an event of the game's own, and `skip` for one that means nothing now. */
export function read(rules: Rules, event: Message, seats: (PersonId | null)[]): TableEvent | 'skip' | null {
  if (event.type.startsWith(PREFIX)) return { ...event, type: event.type.slice(PREFIX.length) } as TableEvent;
  if (Object.hasOwn(rules.events, event.type)) return null;
  const { seat, person, other, outcome } = event as Message & {
    seat: number;
    person: PersonId;
    other?: Seat;
    outcome: Outcome;
  };
  switch (event.type) {
    case 'seated':
      return { type: 'seated', side: String(seat), seat: other ?? { kind: 'person', person } };
    case 'settled':
      return { type: 'ended', ...resultOf(outcome, seats) };
    case 'rematch_offered':
      return { type: 'offered', side: String(seat), offer: 'rematch' };
    case 'rematched':
      return { type: 'rematched' };
    default:
      return 'skip';
  }
}
