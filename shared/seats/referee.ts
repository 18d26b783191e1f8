import { z } from 'zod';
import type { Answer } from '../protocol/answers.js';
import { check, refuseFor } from '../protocol/refusals.js';
import type { GameDefinition } from '../room/define-game.js';
import { matchRequestSchema, moveLimitsWith } from '../room/match.js';
import { PASS_KEY } from '../room/passes.js';
import { HELD_NAMES, type PersonId } from '../room/people.js';
import { type Change, type Context, changeOf, type Decision, type Draft, sealsIn } from '../room/referee.js';
import { shapesOf } from '../room/schemas.js';
import { firstMovesAwaited, flagFallsAt } from '../table/clock.js';
import { decideAtTable, playerAt } from '../table/decide.js';
import {
  computerMovesAt,
  computerToMove,
  endByWaiting,
  hearRuling,
  matchSeat,
  tableParts,
  timeIsUpAt,
} from '../table/referee.js';
import { type TableCommand, timeControlSchema } from '../table/schemas.js';
import { KEPT_OUT_KEY } from '../table/seating.js';
import { bySide, type Level, type Seat, statusOf } from '../table/state.js';
import { eventShapes, SCHEMAS, written } from './events.js';
import { type SeatedSetup, seatedFold } from './fold.js';
import {
  audiencesOf,
  computerIn,
  type Message,
  type Rules,
  seatCounts,
  seatsIn,
  turnIn,
  withSealsOf,
} from './rules.js';
import { finish, hasSecrets, levelsOf, searchMove } from './search.js';
import type { SeatedEvent, SeatedState, TableNote } from './state.js';

type Definition = GameDefinition<SeatedState, SeatedEvent, SeatedSetup, object, Message, unknown>;

/** A game's own commands of these names are no moves. */
const OFFER_COMMANDS = ['offer', 'accept', 'decline'];

/** The fields that a game's request has, as JSON Schema. */
export function optionsOf(schema: z.ZodType = z.object({})): Record<string, object> {
  return (z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }).properties ?? {}) as Record<
    string,
    object
  >;
}

/** Seats a game at the table. Nobody's command reaches its rules before the start or after the end, and no watcher's. */
export function withSeats(rules: Rules, unchecked: Rules): Definition {
  const { min, max } = seatCounts(rules);
  const { requestSchema = z.object({}) } = rules;
  const fold = seatedFold(rules);
  const parts = tableParts<SeatedState>(({ $table }) => $table);
  const options = optionsOf(requestSchema);
  const levels = levelsOf(unchecked);
  const hasClock =
    min === 2 &&
    max === 2 &&
    !('clock' in options) &&
    Boolean(rules.turn ?? rules.legalMoves ?? rules.toMove);
  const tableRequestSchema = z.object({
    ...(!('opponent' in options) && { opponent: z.enum(['human', ...levels]).optional() }),
    ...(!('clock' in options) && {
      clock: (hasClock ? timeControlSchema : z.null('this game has no clock')).nullish(),
    }),
  }) as z.ZodType<{ opponent?: Level | 'human'; clock?: z.infer<typeof timeControlSchema> | null }>;
  const matchSchema = matchRequestSchema.extend({
    computers: z.array(z.enum(levels).nullable()).default([]),
  });

  function setUp(
    request: object,
    seatsFor: (opponent?: Level | 'human') => Seat[],
  ): Answer<{ setup: Required<Pick<SeatedSetup, 'request' | 'table'>> }> {
    const [own, tables] = [check(requestSchema, request), check(tableRequestSchema, request)];
    if (!own.ok) return own;
    if (!tables.ok) return tables;
    const taken = seatsFor(tables.value.opponent);
    const seats = bySide([...taken.keys()].map(String), (_, seat) => taken[seat] as Seat);
    return { ok: true, setup: { request: own.value, table: { seats, clock: tables.value.clock ?? null } } };
  }

  const folded = (state: SeatedState, events: Draft<Message>[], at: number): SeatedState =>
    events.reduce((soFar, { seal: _seal, ...event }) => fold.apply(soFar, { ...event, at }), state);

  /** Takes the last game's seals away, unless they are meant to outlast it. */
  function withoutOldSeals(events: Draft<Message>[], { seals }: Context): Draft<Message>[] {
    const isGames = (key: string): boolean =>
      ![PASS_KEY, KEPT_OUT_KEY, HELD_NAMES].some((own) => key.startsWith(own));
    const removals = seals().flatMap((seal) => (isGames(seal.key) ? { ...seal, data: null } : []));
    const last = events.at(-1) as Draft<Message>;
    return removals.length > 0
      ? events.with(-1, { ...last, seal: [...sealsIn(last.seal), ...removals] })
      : events;
  }

  /** Adds `onStart`'s events if a game begins with these, and notes in the last what they all mean for the table. */
  function completed(
    before: SeatedState,
    given: Draft<Message>[],
    context: Context,
    said: Partial<TableNote> = {},
    isNew = false,
  ): Draft<SeatedEvent>[] {
    if (given.length === 0) return given;
    const { isUnrecorded: _isUnrecorded, ...table } = before.$table;
    let [events, state] = [given, folded({ ...before, $table: table }, given, context.now)];
    const [was, is] = [statusOf(table), statusOf(state.$table)];
    const isRematch = state.$table.gameNumber !== table.gameNumber;
    if ((isRematch && !rules.rematch) || (was === 'playing' && is === 'waiting'))
      events = withoutOldSeals(events, context);
    if (is === 'playing' && (isNew || isRematch || was === 'waiting')) {
      const opening = rules.onStart?.(state, withSealsOf(events, context)) ?? [];
      [events, state] = [[...events, ...opening], folded(state, opening, context.now)];
    }
    const outcome = is === 'playing' ? rules.outcome?.(state) : null;
    const note: TableNote = {
      turn: is === 'playing' && !outcome ? turnIn(rules, state, withSealsOf(events, context).seals()) : null,
      ...said,
      ...(outcome && { outcome }),
      ...(table.line && events.some(({ seal }) => seal) && { isSecret: true }),
    };
    return events.with(-1, { ...(events.at(-1) as Message), $table: note } as SeatedEvent);
  }

  function decideMove(
    state: SeatedState,
    command: Message,
    seat: number,
    context: Context,
  ): Decision<SeatedEvent> {
    if (rules.turn && !seatsIn(rules.turn(state)).includes(seat))
      return refuseFor('forbidden', 'not_your_turn', {});
    const decision = rules.decide(state, command, state.seats[seat] ?? computerIn(seat), context);
    if (!decision.ok) return decision;
    const { toMove } = state.$table;
    const isMove =
      !OFFER_COMMANDS.includes(command.type) && (toMove.length === 0 || toMove.includes(String(seat)));
    return {
      ...decision,
      events: completed(state, decision.events, context, isMove ? { mover: seat } : { since: state.since }),
    };
  }

  function decide(
    state: SeatedState,
    command: Message,
    sender: PersonId,
    context: Context,
  ): Decision<SeatedEvent> {
    if (Object.hasOwn(rules.commands, command.type)) {
      const player = playerAt(state.$table, {}, sender, context);
      return player.ok ? decideMove(state, command, Number(player.side), context) : player;
    }
    const { level } = command as { level?: Level };
    if (level && levels.length > 0 && !levels.includes(level))
      return refuseFor('bad_request', 'no_such_level', { levels: [...levels] });
    // Somebody who could sit in two seats, one after the other, would see both hands.
    const asked =
      command.type === 'rematch' ? { type: 'offer', offer: 'rematch' } : { ...command, keep: undefined };
    const decision = decideAtTable(state.$table, asked as TableCommand, sender, context);
    return decision.ok
      ? { ok: true, events: completed(state, decision.events.map(written), context) }
      : decision;
  }

  const ownDeadline = (state: SeatedState): number | null =>
    statusOf(state.$table) === 'playing' ? (rules.deadline?.(state) ?? null) : null;

  function deadline(state: SeatedState): number | null {
    const { $table } = state;
    const own = ownDeadline(state);
    // A game's own timer takes the place of a match's limit on later moves.
    const isLimited = own === null || flagFallsAt($table) !== null || firstMovesAwaited($table).length > 0;
    const times = [own, computerMovesAt($table), isLimited ? timeIsUpAt($table) : null].filter(
      (time) => time !== null,
    );
    return times.length > 0 ? Math.min(...times) : null;
  }

  /** The computer's turn, if that is the next thing to happen by itself. */
  function computerTurn(state: SeatedState): { seat: number; level: Level } | null {
    const turn = computerToMove(state.$table);
    return turn && computerMovesAt(state.$table) === deadline(state)
      ? { seat: Number(turn.side), level: turn.level }
      : null;
  }

  function onDeadline(state: SeatedState, context: Context, thought: unknown): Draft<SeatedEvent>[] {
    const turn = computerTurn(state);
    if (turn) {
      const move = (thought as Message | undefined) ?? finish(searchMove(unchecked, state, turn, context));
      const decision = decideMove(state, move, turn.seat, context);
      if (decision.ok) return decision.events;
      throw new Error(
        `In the game ${rules.name}, legalMoves lists ${JSON.stringify(move)}, which is refused: ${decision.error.message}`,
      );
    }
    const isOwn =
      ownDeadline(state) === deadline(state) || (deadline(state) ?? Number.POSITIVE_INFINITY) > context.now;
    const events = isOwn
      ? (rules.onDeadline?.(state, context, thought) ?? [])
      : [written(endByWaiting(state.$table, context))];
    return completed(state, events, context);
  }

  const { seats: _seats, seatNames, rematch, takebacks, turn, legalMoves, onStart, ...rest } = rules;
  return {
    ...parts,
    ...(rest as unknown as Definition),
    ...fold,
    requestSchema: z.looseObject({}),
    commands: { ...shapesOf({ options: SCHEMAS.commands }), start: {}, rematch: {}, ...rules.commands },
    events: eventShapes(rules),
    levels,
    seating: {
      min,
      max,
      seatNames,
      hasClock,
      hasSecrets: Boolean(rules.audiencesOf) || hasSecrets(unchecked),
      options,
      rules: unchecked,
    },
    setUp: (request, host) =>
      setUp(request, (level = 'human') => [
        { kind: 'person', person: host },
        ...Array<Seat>(max - 1).fill(level === 'human' ? { kind: 'open' } : { kind: 'computer', level }),
      ]),
    setUpMatch(request, players): Answer<{ setup: SeatedSetup }> {
      if (players.length < min || players.length > max)
        return refuseFor('bad_request', 'no_matches', { game: rules.name });
      const match = check(matchSchema, request);
      if (!match.ok) return match;
      const answer = setUp(request, () =>
        players.map((person, seat) => matchSeat(person, match.value.computers[seat])),
      );
      if (answer.ok) answer.setup.table.match = moveLimitsWith(match.value.firstMoveMs);
      return answer;
    },
    onCreate: (state, context) =>
      statusOf(state.$table) === 'playing'
        ? completed(state, [written({ type: 'started' })], context, {}, true)
        : [],
    decide,
    deadline,
    onDeadline,
    thinking: {
      module: rules.thinking?.module ?? '',
      question(state): unknown {
        const turn = computerTurn(state);
        const { epoch, movers } = state.$table;
        if (turn) return { ...turn, epoch, ply: movers.length, since: state.since };
        return ownDeadline(state) === null ? null : (rules.thinking?.question(state) ?? null);
      },
      steps(state, context, effort): ReturnType<typeof searchMove> | null {
        const turn = computerTurn(state);
        return turn && searchMove(unchecked, state, { ...turn, effort }, context);
      },
    },
    hear(state, message, from, context): Change<Message> {
      const ruled = hearRuling(state.$table, message)?.map(written);
      const heard = changeOf(ruled ?? rules.hear?.(state, message, from, context) ?? []);
      return { ...heard, events: completed(state, heard.events, context) };
    },
    audiencesOf: (state, person) => audiencesOf(rules, state, person),
    outcome: parts.outcome,
    toMove: parts.toMove,
    downloads: { ...parts.downloads, ...rules.downloads },
  };
}
