import type { Timed } from '../room/game.js';
import type { MoveLimits } from '../room/match.js';
import type { PersonId } from '../room/people.js';
import { freshClock, startedClock, stoppedClock } from './clock.js';
import {
  bySide,
  nextSide,
  type Offer,
  personIn,
  pointsFor,
  type Result,
  type Seat,
  seatOf,
  sidesOf,
  type Table,
  type TimeControl,
} from './state.js';

export type TableEvent<Side extends string = string> =
  | { type: 'seated'; side: Side; seat: Seat }
  | { type: 'computer_seat_closed'; closed: boolean }
  | { type: 'started' }
  | ({ type: 'ended' } & Result<Side>)
  | { type: 'offered' | 'declined'; side: Side; offer: Offer }
  | { type: 'took_back'; plies: number; leftMs?: Record<Side, number> }
  | { type: 'rematched' };

/** A move is an event of the game's own. This is what the table is told of it. */
type Moved = { type: 'moved'; side: string };

export interface TableSetup<Side extends string = string> {
  seats: Record<Side, Seat>;
  clock: TimeControl | null;
  match?: MoveLimits;
}

function newTurn(at: number): Pick<Table, 'turnSince' | 'offer' | 'declined'> {
  return { turnSince: at, offer: null, declined: [] };
}

export function openTable<Side extends string>(
  { seats, clock, match }: TableSetup<Side>,
  toMove: Side[],
  at: number,
): Table<Side> & { result: null } {
  const sides = sidesOf({ seats });
  return {
    gameNumber: 1,
    epoch: 0,
    seats,
    computerSeatClosed: false,
    toMove,
    turnSince: at,
    movers: [],
    untimed: [],
    clock: clock && freshClock(clock, sides),
    offer: null,
    declined: [],
    result: null,
    score: bySide(sides, () => 0),
    ...(match && { match }),
  };
}

/** Whose run of games a seat belongs to: a stand-in plays on for the person, score and all. */
function holderOf(seat: Seat): PersonId | undefined {
  return seat.kind === 'computer' ? seat.standsInFor : (personIn(seat) ?? undefined);
}

/** `clock` is the table's, stopped at the event. */
function changesOf(table: Table, event: Timed<TableEvent | Moved>, clock: Table['clock']): Partial<Table> {
  const { at } = event;
  const { movers, untimed, offer, score } = table;
  switch (event.type) {
    case 'seated': {
      const isSameHolder = holderOf(seatOf(table, event.side)) === holderOf(event.seat);
      const seats = { ...table.seats, [event.side]: event.seat };
      return { ...newTurn(at), seats, score: isSameHolder ? score : bySide(sidesOf(table), () => 0) };
    }
    case 'computer_seat_closed':
      return { computerSeatClosed: event.closed };
    case 'started': {
      const taken = Object.values(table.seats).filter(({ kind }) => kind !== 'open');
      const sides = sidesOf(table).slice(0, taken.length);
      return {
        ...newTurn(at),
        seats: bySide(sides, (_, index) => taken[index] as Seat),
        score: bySide(sides, () => 0),
      };
    }
    case 'moved': {
      const isTimed = table.clock?.runningSince !== null && table.seats[event.side]?.kind === 'person';
      return {
        turnSince: at,
        // One may offer a draw and then move. Any other offer lapses with a move.
        offer: offer?.offer === 'draw' && offer.side === event.side ? offer : null,
        declined: [],
        movers: [...movers, event.side],
        untimed: clock && !isTimed ? [...untimed, movers.length] : untimed,
      };
    }
    case 'ended': {
      const { type: _type, at: _at, ...result } = event;
      const points = bySide(sidesOf(table), (side) => (score[side] ?? 0) + pointsFor(side, result));
      return { ...newTurn(at), result, score: points };
    }
    case 'offered':
      return {
        offer: offer
          ? { ...offer, agreed: [...(offer.agreed ?? []), event.side] }
          : { side: event.side, offer: event.offer },
      };
    case 'declined':
      return { offer: null, declined: [...table.declined, `${offer?.side}:${event.offer}`] };
    case 'took_back':
      return {
        ...newTurn(at),
        epoch: table.epoch + 1,
        movers: movers.slice(0, -event.plies),
        untimed: untimed.filter((ply) => ply < movers.length - event.plies),
        clock: clock && { ...clock, leftMs: event.leftMs ?? clock.leftMs },
      };
    case 'rematched': {
      const sides = sidesOf(table);
      return {
        ...newTurn(at),
        gameNumber: table.gameNumber + 1,
        epoch: table.epoch + 1,
        seats: bySide(sides, (side) => seatOf(table, nextSide(table, side))),
        score: bySide(sides, (side) => score[nextSide(table, side)] ?? 0),
        movers: [],
        untimed: [],
        clock: clock && freshClock(clock, sides),
        result: null,
      };
    }
  }
}

/** The table after an event. `position` is what the event changes in the game itself, such as who is to move. */
export function applyToTable<State extends Table>(
  table: State,
  event: Timed<TableEvent | Moved>,
  position?: Partial<State>,
): State {
  const clock = stoppedClock(table, event.at, event.type === 'moved' ? event.side : undefined);
  // Node 20 is several times slower to override the fields of a spread.
  const next: State = Object.assign({ ...table }, { clock }, changesOf(table, event, clock), position);
  return Object.assign(next, { clock: startedClock(next, event.at) });
}

export function replaceAtTable<State extends Table>(table: State, from: PersonId, to: PersonId): State {
  const seats = bySide(sidesOf<string>(table), (side): Seat => {
    const seat = seatOf<string>(table, side);
    if (holderOf(seat) !== from) return seat;
    return seat.kind === 'computer' ? { ...seat, standsInFor: to } : { kind: 'person', person: to };
  });
  return { ...table, seats };
}
