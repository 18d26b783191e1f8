import type { Fold, Timed } from '../room/game.js';
import type { MoveLimits } from '../room/match.js';
import type { PersonId } from '../room/people.js';
import { delayTable, startedClock, stoppedClock } from '../table/clock.js';
import { applyToTable, openTable, type TableEvent, type TableSetup } from '../table/fold.js';
import { outcomeAt } from '../table/referee.js';
import { allows, bySide, personIn, playersAt, type Seat, statusOf } from '../table/state.js';
import { read, resultOf } from './events.js';
import { computerIn, type Rules, seatCounts, seatsIn, type Turn } from './rules.js';
import type { SeatedEvent, SeatedState, SeatedSummary, SeatedTable, TableNote } from './state.js';

export interface SeatedSetup {
  request: unknown;
  table?: TableSetup;
  /** Older logs have these two in place of `table`. */
  seats?: (PersonId | null)[];
  limits?: MoveLimits;
}

/** The table's commands and offers that don't suit this game, or that it has taken for its own. */
export function goesWithout(rules: Rules): string[] {
  const { min, max } = seatCounts(rules);
  const isForTwo = min === 2 && max === 2;
  const has = (command: string): boolean => Object.hasOwn(rules.commands, command);
  const hasOffers = !['offer', 'accept', 'decline'].some(has);
  const suits = {
    surrender: isForTwo && !has('surrender'),
    claim_win: isForTwo && !has('claim_win'),
    draw: isForTwo && hasOffers,
    takeback: isForTwo && hasOffers && rules.takebacks,
    // An effect's key stands for ever, so a second game needs keys that its author has thought about.
    rematch: rules.rematch ?? !(rules.effects || has('rematch')),
    seat_computer: rules.legalMoves && !has('seat_computer'),
    close_computer_seat: rules.legalMoves && !has('close_computer_seat'),
    decline: !has('decline'),
    // A seat that the computer keeps can't be opened to others, who would see its player's secrets.
    keep: false,
    free_seat: !rules.effects && !has('free_seat'),
  };
  return Object.entries(suits).flatMap(([name, isSuited]) => (isSuited ? [] : name));
}

const seatFor = (person: PersonId | null): Seat => (person ? { kind: 'person', person } : { kind: 'open' });

function idsIn({ seats }: SeatedTable): (PersonId | null)[] {
  return Object.values(seats).map((seat, index) =>
    seat.kind === 'computer' ? computerIn(index) : personIn(seat),
  );
}

/** The game's own state, with all that the table adds to it. */
function joined(rules: Rules, position: object, $table: SeatedTable, since: number): SeatedState {
  const series = rules.rematch && !$table.match && { series: { gameNumber: $table.gameNumber } };
  return { ...position, seats: idsIn($table), since, ...series, $table };
}

function restarted(rules: Rules, table: SeatedTable, at: number): SeatedState {
  const fresh = {
    ...table,
    begunAt: at,
    turn: null,
    toMove: [],
    movers: [],
    fixedPlies: 0,
    ...(table.line && { line: [] }),
  };
  return joined(rules, rules.begin(table.request, at), fresh, at);
}

/** Plays the game again, up to the move that is now the last. */
function rewound(rules: Rules, table: SeatedTable, at: number): SeatedState {
  const { line = [], movers, request, begunAt } = table;
  const noted = line.flatMap(({ $table }, index) => ($table ? index : []));
  const firstUndone = noted.filter((index) => line[index]?.$table?.mover !== undefined)[movers.length];
  const kept = line.slice(0, (noted.findLast((index) => index < (firstUndone ?? line.length)) ?? -1) + 1);
  const position = kept.reduce(
    (soFar, { $table: _note, ...event }) => joined(rules, rules.apply(soFar, event), table, event.at),
    joined(rules, rules.begin(request, begunAt), table, begunAt),
  );
  return joined(rules, position, { ...table, line: kept }, at);
}

function afterTableEvent(rules: Rules, state: SeatedState, event: Timed<TableEvent>): SeatedState {
  const table = applyToTable(state.$table, event);
  const [was, is] = [statusOf(state.$table), statusOf(table)];
  if (event.type === 'rematched' || (was === 'playing' && is === 'waiting'))
    return restarted(rules, table, event.at);
  if (event.type === 'took_back' && is === 'playing') return rewound(rules, table, event.at);
  if (was === 'waiting') return joined(rules, state, table, event.at);
  if (event.type !== 'seated') return joined(rules, state, table, state.since);
  // A seat has passed between a person and the computer, and the rules may know its player by their id.
  const [from, to] = [state.seats, idsIn(table)].map((ids) => ids[Number(event.side)] ?? '') as [
    string,
    string,
  ];
  const { $table: _table, ...position } = state;
  const replaced =
    rules.replacePerson?.(position, from, to) ?? JSON.parse(JSON.stringify(position).replaceAll(from, to));
  const line = table.line && { line: JSON.parse(JSON.stringify(table.line).replaceAll(from, to)) };
  return joined(rules, replaced, { ...table, ...line }, state.since);
}

function withTurn(table: SeatedTable, turn: Turn, at: number): SeatedTable {
  const toMove = seatsIn(turn).map(String);
  const turnSince = String(toMove) === String(table.toMove) ? table.turnSince : at;
  const next = { ...table, clock: stoppedClock(table, at), turn, toMove, turnSince };
  return { ...next, clock: startedClock(next, at) };
}

function afterNote(
  state: SeatedState,
  { turn, mover, outcome, isSecret }: TableNote,
  at: number,
): SeatedState {
  let table = state.$table;
  if (mover !== undefined) table = applyToTable(table, { type: 'moved', side: String(mover), at });
  table = withTurn(table, turn, at);
  if (isSecret) table.fixedPlies = table.movers.length;
  if (outcome && !table.result)
    table = applyToTable(table, { type: 'ended', ...resultOf(outcome, state.seats), at });
  return { ...state, $table: table };
}

/** What the rules say of a state, where no event has recorded it. */
function noteByRules(rules: Rules, state: SeatedState, mover?: number): TableNote {
  if (statusOf(state.$table) !== 'playing') return { turn: null };
  const outcome = rules.outcome?.(state) ?? undefined;
  return { turn: outcome ? null : (rules.turn?.(state) ?? null), mover, outcome };
}

export function seatedFold(
  rules: Rules,
): Fold<SeatedState, SeatedEvent, SeatedSetup> & { summary(state: SeatedState): SeatedSummary } {
  const { min, max } = seatCounts(rules);
  const without = goesWithout(rules);
  return {
    begin({ request, table, seats = [], limits }, at): SeatedState {
      const setup = table ?? {
        seats: bySide([...seats.keys()].map(String), (_, seat) => seatFor(seats[seat] ?? null)),
        clock: null,
        match: limits,
      };
      const $table: SeatedTable = {
        ...openTable(setup, [], at),
        turn: null,
        request,
        begunAt: at,
        without,
        ...(min < max && { minSeats: min }),
        ...(table && !table.match && rules.takebacks && { line: [] }),
        ...(!table && { isUnrecorded: true, without: [...without, 'takeback'] }),
      };
      const state = joined(rules, rules.begin(request, at), $table, at);
      return table ? state : afterNote(state, noteByRules(rules, state), at);
    },
    apply(before, noted): SeatedState {
      const { $table: note, ...event } = noted;
      const { at } = event;
      const { isUnrecorded, ...recorded } = before.$table;
      const tables = read(rules, event, before.seats);
      let state = note && isUnrecorded ? { ...before, $table: recorded } : before;
      if (tables === 'skip') {
        const { seat } = event as { seat?: number };
        return before.$table.turn === null ? afterNote(state, { turn: null, mover: seat }, at) : state;
      }
      if (tables) state = afterTableEvent(rules, state, { ...tables, at });
      else {
        const { line } = state.$table;
        state = joined(
          rules,
          rules.apply(state, event),
          { ...state.$table, ...(line && { line: [...line, noted] }) },
          note?.since ?? at,
        );
      }
      if (note) return afterNote(state, note, at);
      if (!isUnrecorded) return state;
      return afterNote(
        state,
        noteByRules(rules, state, tables ? undefined : seatsIn(before.$table.turn)[0]),
        at,
      );
    },
    confirm(state, confirmation): SeatedState {
      if (!rules.confirm) return state;
      const confirmed = joined(rules, rules.confirm(state, confirmation), state.$table, state.since);
      const { turn, outcome } = noteByRules(rules, confirmed);
      return afterNote(
        confirmed,
        { turn: typeof turn === 'number' ? turn : state.$table.turn, outcome },
        state.since,
      );
    },
    delay(state, ms): SeatedState {
      const table = delayTable(state.$table, ms);
      const hasTimer = statusOf(table) === 'playing' && (rules.deadline?.(state) ?? null) !== null;
      if (table === state.$table && !hasTimer) return state;
      return joined(rules, rules.delay?.(state, ms) ?? state, table, state.since + ms);
    },
    replacePerson(state, from, to): SeatedState {
      const replaced: SeatedState = JSON.parse(JSON.stringify(state).replaceAll(from, to));
      return joined(rules, rules.replacePerson?.(state, from, to) ?? replaced, replaced.$table, state.since);
    },
    players: ({ $table }) => playersAt($table),
    summary({ $table, seats }): SeatedSummary {
      const { gameNumber, turn, offer } = $table;
      const status = statusOf($table);
      const wanting = offer?.offer === 'rematch' ? [offer.side, ...(offer.agreed ?? [])] : [];
      return {
        status,
        gameNumber,
        seats,
        turn: status === 'playing' ? turn : null,
        outcome: outcomeAt($table),
        ...(rules.seatNames && { seatNames: rules.seatNames }),
        ...(allows($table, 'rematch') && { wantRematch: wanting.map(Number) }),
      };
    },
  };
}
