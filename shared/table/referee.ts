import { type Outcome, outcomeFor } from '../room/game.js';
import { isRuling, noShowOutcome, ruledOutcome } from '../room/match.js';
import type { PersonId } from '../room/people.js';
import type { Advert, Context, Referee } from '../room/referee.js';
import { homeWords } from '../words/en/home.js';
import {
  type ClockReadings,
  describeTimeControl,
  firstMovesAwaited,
  flagFallsAt,
  moveDueAt,
  noteClocks,
  peopleToMove,
  timeLeft,
} from './clock.js';
import type { TableEvent } from './fold.js';
import {
  allHaveMoved,
  type ComputerSeat,
  keptFor,
  type Level,
  personIn,
  playersAt,
  pointsFor,
  resultOfRuling,
  type Seat,
  sidesOf,
  statusOf,
  type Table,
  turnsOf,
} from './state.js';

// What happens at a table by itself, and what the rest of the service is told of it.

/** Computers alone would otherwise finish before anyone could follow, or take a seat back. */
const COMPUTERS_PACE_MS = 900;
/** Between two of the computer's moves, so that a person sees each. */
const SECOND_MOVE_MS = 250;

const peopleAt = (table: Table): (PersonId | null)[] => Object.values(table.seats).map(personIn);

/** In a match, the computer goes by the name of the entrant that it is. */
export function matchSeat(person: PersonId, level?: Level | null): Seat {
  return level ? { kind: 'computer', level, entrant: person } : { kind: 'person', person };
}

export function computerToMove<Side extends string>(table: Table<Side>): { side: Side; level: Level } | null {
  const side = turnsOf(table).find((each) => table.seats[each].kind === 'computer');
  return side === undefined ? null : { side, level: (table.seats[side] as ComputerSeat).level };
}

export function computerMovesAt(table: Table): number | null {
  if (!computerToMove(table)) return null;
  if (playersAt(table).length === 0) return table.turnSince + COMPUTERS_PACE_MS;
  return table.turnSince + (table.seats[table.movers.at(-1) ?? '']?.kind === 'computer' ? SECOND_MOVE_MS : 0);
}

/** When the people to move have taken too long. */
export function timeIsUpAt(table: Table): number | null {
  return flagFallsAt(table) ?? moveDueAt(table);
}

/** The sides that were waited for in vain. One that couldn't move yet has come by being in the room. */
function sidesTooLate(table: Table, { now, hasCome }: Context): { late: string[]; reason: string } {
  if (flagFallsAt(table) !== null)
    return { late: peopleToMove(table).filter((side) => timeLeft(table, side, now) === 0), reason: 'time' };
  const awaited = firstMovesAwaited(table);
  if (awaited.length === 0) return { late: peopleToMove(table), reason: 'time' };
  const unmoved = sidesOf(table).filter(
    (side) => personIn(table.seats[side]) && !table.movers.includes(side),
  );
  const stayedAway = unmoved.filter((side) => !hasCome(personIn(table.seats[side]) ?? ''));
  // If the game doesn't say whose turn it is, nobody who came can be blamed before somebody has moved.
  const blamed = table.toMove.length > 0 || table.movers.length > 0 ? awaited : [];
  return {
    late: unmoved.filter((side) => blamed.includes(side) || stayedAway.includes(side)),
    reason: 'no_show',
  };
}

export function endByWaiting(table: Table, context: Context): TableEvent & { type: 'ended' } {
  const { late, reason } = sidesTooLate(table, context);
  if (late.length === 0) return { type: 'ended', winner: null, reason: 'called_off' };
  const others = sidesOf(table).filter((side) => !late.includes(side));
  if (others.length <= 1) return { type: 'ended', winner: others[0] ?? null, reason };
  const { sides, absent } = noShowOutcome(
    peopleAt(table),
    late.map((side) => personIn(table.seats[side]) ?? ''),
  );
  return {
    type: 'ended',
    winner: null,
    reason,
    outcome: { reason, sides, ...(reason === 'no_show' && { absent }) },
  };
}

/** Null unless the message is a ruling on a match. */
export function hearRuling(table: Table, message: unknown): TableEvent[] | null {
  if (!table.match || !isRuling(message)) return null;
  const outcome =
    sidesOf(table).length === 2 ? {} : { outcome: ruledOutcome(peopleAt(table), message.scores) };
  return table.result ? [] : [{ type: 'ended', ...resultOfRuling(table, message.scores), ...outcome }];
}

export function outcomeAt(table: Table): Outcome | null {
  const { result } = table;
  if (!result || result.outcome) return result?.outcome ?? null;
  const [sides, people] = [sidesOf(table), peopleAt(table)];
  const scores = sides.map((side) => pointsFor(side, result));
  if (result.reason === 'ruling' || result.reason === 'called_off') return ruledOutcome(people, scores);
  if (result.reason !== 'no_show')
    return outcomeFor(people, result.winner === null ? null : sides.indexOf(result.winner), result.reason);
  return noShowOutcome(
    people,
    people.flatMap((person, side) => (person && scores[side] === 0 ? person : [])),
  );
}

function advertise(table: Table): Advert {
  const seats = Object.values(table.seats);
  const hasUnkeptComputer = seats.some((seat) => seat.kind === 'computer' && !keptFor(seat));
  const hasOpenSeat = statusOf(table) === 'waiting';
  const facts = {
    hasOpenSeat,
    level: seats.find((seat) => seat.kind === 'computer')?.level ?? null,
    clock: table.clock && describeTimeControl(table.clock),
    ...(seats.length !== 2 && { seats: seats.length }),
  };
  return {
    detail: homeWords.details.table(facts),
    facts,
    joinable: !table.result && (hasOpenSeat || (hasUnkeptComputer && !table.computerSeatClosed)),
  };
}

type TableParts<State> = Required<
  Pick<
    Referee<State, never, never, never, never>,
    'outcome' | 'toMove' | 'onTheClock' | 'allHaveMoved' | 'isPlayed' | 'advertise' | 'downloads'
  >
>;

/** The parts of a game's definition that follow from its table. */
export function tableParts<State>(tableOf: (state: State) => Table): TableParts<State> {
  const of =
    <Value>(ask: (table: Table) => Value) =>
    (state: State): Value =>
      ask(tableOf(state));
  const toMove = (table: Table): PersonId | null => personIn(table.seats[peopleToMove(table)[0] ?? '']);
  return {
    outcome: of(outcomeAt),
    toMove: of(toMove),
    onTheClock: of((table) => (flagFallsAt(table) === null ? null : toMove(table))),
    allHaveMoved: of(allHaveMoved),
    // The computer's opening move alone is nobody's game.
    isPlayed: of(
      ({ epoch, result, movers, seats }) =>
        epoch > 0 || result !== null || movers.length > Number(seats[movers[0] ?? '']?.kind === 'computer'),
    ),
    advertise: of(advertise),
    downloads: {
      clocks: {
        contentType: 'application/json',
        gather: (soFar: ClockReadings | undefined, state) => noteClocks(soFar ?? [], tableOf(state)),
        render: (_state, _names, clocks) => JSON.stringify({ clocks }),
      },
    },
  };
}
