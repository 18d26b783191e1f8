import type { Outcome, Status } from '../room/game.js';
import type { MoveLimits } from '../room/match.js';
import type { PersonId } from '../room/people.js';

// A table is what every game of turns has beside its position: seats, clocks, offers and a result.

/** The computer's levels, the weakest first. */
export const LEVELS = ['random', 'easy', 'medium', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const OFFERS = ['draw', 'takeback', 'rematch'] as const;
export type Offer = (typeof OFFERS)[number];

/** How long a player may be away before the opponent can claim the game. */
export const GRACE_MS = 30_000;

export interface ComputerSeat {
  kind: 'computer';
  level: Level;
  standsInFor?: PersonId;
  /** Nobody can take it but the one whom it stands in for. */
  kept?: boolean;
  /** In a tournament's game, whose name it goes by. */
  entrant?: PersonId;
}
export type Seat = { kind: 'open' } | { kind: 'person'; person: PersonId } | ComputerSeat;

export interface TimeControl {
  baseMs: number;
  incrementMs: number;
}

export interface Clock<Side extends string = string> extends TimeControl {
  /** As of `runningSince`. */
  leftMs: Record<Side, number>;
  /** Since when the sides to move have been using time, or null while nobody is. */
  runningSince: number | null;
}

export interface Result<Side extends string = string> {
  winner: Side | null;
  reason: string;
  /** Why a program gave up. */
  fault?: string;
  /** Where the winner alone doesn't tell it all: for teams, points or more than two sides. */
  outcome?: Outcome;
}

/** A side is a seat's name: `red` and `blue` in the Labyrinth, and `0`, `1` and so on in a game with `seats`. */
export interface Table<Side extends string = string> {
  gameNumber: number;
  /** Rises with each takeback and rematch, after which an old ply number means another move. */
  epoch: number;
  seats: Record<Side, Seat>;
  computerSeatClosed: boolean;
  /** Whose move it is by the rules. Empty if the game doesn't say. */
  toMove: Side[];
  /** When they got their turn. */
  turnSince: number;
  /** Who made each move that stands. */
  movers: Side[];
  /** The plies of the moves that earned no increment, in a game with a clock. */
  untimed: number[];
  /** So many of the first moves can't be taken back, because secrets rest on them. */
  fixedPlies?: number;
  clock: Clock<Side> | null;
  /** `agreed` are the other sides that have said yes so far, where there are more than two. */
  offer: { side: Side; offer: Offer; agreed?: Side[] } | null;
  /** Offers turned down since the last move, as `side:offer`. */
  declined: string[];
  result: Result<Side> | null;
  /** The running score of whoever now sits on each side. */
  score: Record<Side, number>;
  /** Only in a room that another room made. */
  match?: MoveLimits;
  /** The host may start once this many have sat. */
  minSeats?: number;
  /** The commands and offers that this game goes without. */
  without?: string[];
}

export function sidesOf<Side extends string>({ seats }: { seats: Record<Side, unknown> }): Side[] {
  return Object.keys(seats) as Side[];
}

export function seatOf<Side extends string>({ seats }: Table<Side>, side: Side): Seat {
  return seats[side];
}

/** A value for each side. */
export function bySide<Side extends string, Value>(
  sides: Side[],
  valueFor: (side: Side, index: number) => Value,
): Record<Side, Value> {
  return Object.fromEntries(sides.map((side, index) => [side, valueFor(side, index)])) as Record<Side, Value>;
}

/** The side that sits after this one. In a game of two, the opponent. */
export function nextSide<Side extends string>(table: Table<Side>, side: Side): Side {
  const sides = sidesOf(table);
  return sides[(sides.indexOf(side) + 1) % sides.length] as Side;
}

export function statusOf({ result, seats }: Table): Status {
  if (result) return 'finished';
  for (const side in seats) if (seats[side]?.kind === 'open') return 'waiting';
  return 'playing';
}

export function personIn(seat: Seat | undefined): PersonId | null {
  return seat?.kind === 'person' ? seat.person : null;
}

export function playersAt({ seats }: Table): PersonId[] {
  return Object.values(seats).flatMap((seat) => personIn(seat) ?? []);
}

export function sideOf<Side extends string>(table: Table<Side>, person: PersonId | null): Side | null {
  return sidesOf(table).find((side) => person !== null && personIn(table.seats[side]) === person) ?? null;
}

/** The sides to move, or none unless the game is on. */
export function turnsOf<Side extends string>(table: Table<Side>): Side[] {
  return statusOf(table) === 'playing' ? table.toMove : [];
}

/** The first side to move, or null unless the game is on. */
export function turnOf<Side extends string>(table: Table<Side>): Side | null {
  return turnsOf(table)[0] ?? null;
}

export function isTurnOf(table: Table, person: PersonId | null): boolean {
  return person !== null && turnsOf(table).some((side) => personIn(table.seats[side]) === person);
}

export function allHaveMoved(table: Table): boolean {
  return sidesOf(table).every((side) => table.movers.includes(side));
}

/** `away` is the room's presence. Undefined if the opponent is there, or is no person. */
export function opponentAwaySince(
  table: Table,
  side: string,
  away: Record<PersonId, number>,
): number | undefined {
  return away[personIn(table.seats[nextSide(table, side)]) ?? ''];
}

/** The side that the computer is playing in this person's place. */
export function sideLentBy<Side extends string>(table: Table<Side>, person: PersonId | null): Side | null {
  const isLent = (seat: Seat): boolean => seat.kind === 'computer' && seat.standsInFor === person;
  return sidesOf(table).find((side) => isLent(table.seats[side])) ?? null;
}

/** The person whom the computer is keeping this seat for, against all others. */
export function keptFor(seat: Seat): PersonId | null {
  return (seat.kind === 'computer' && seat.kept && seat.standsInFor) || null;
}

/** Whether the table takes this command or offer. A match's result must be its two people's, by the moves that they made. */
export function allows({ match, without }: Table, name: string): boolean {
  return !without?.includes(name) && (!match || ['surrender', 'claim_win', 'draw'].includes(name));
}

/** Until every side has moved, a player can leave or be asked to, and the game has no result. */
export function seatsCanBeFreed(table: Table): boolean {
  return !allHaveMoved(table) && !table.result && allows(table, 'free_seat');
}

/** Whether this person, if not seated already, could take this side now. */
export function canSit(table: Table, side: string, person: PersonId | null, host: PersonId): boolean {
  const seat = seatOf(table, side);
  if (table.result || table.match || seat.kind === 'person') return false;
  if (keptFor(seat)) return keptFor(seat) === person;
  if (person !== null && Object.values(table.seats).some((other) => keptFor(other) === person)) return false;
  return seat.kind === 'open' || !table.computerSeatClosed || person === host || person === seat.standsInFor;
}

/** Whether the host could start the game now, without the seats that are still open. */
export function canStart(table: Table): boolean {
  const taken = Object.values(table.seats).filter(({ kind }) => kind !== 'open').length;
  return statusOf(table) === 'waiting' && taken >= (table.minSeats ?? Number.POSITIVE_INFINITY);
}

/** A draw or a takeback that was turned down can't be asked for again until the next move. */
export function mayOfferAgain({ declined }: Table, side: string | null, offer: Offer): boolean {
  return offer === 'rematch' || !declined.includes(`${side}:${offer}`);
}

/** How many plies undo this side's last move. Null if it has none that can be undone. */
export function pliesToTakeBack({ movers, fixedPlies = 0 }: Table, side: string): number | null {
  const ply = movers.lastIndexOf(side);
  return ply < fixedPlies ? null : movers.length - ply;
}

export function pointsFor(side: string, { winner, reason, outcome }: Result): number {
  if (outcome) return outcome.sides[Number(side)]?.score ?? 0;
  if (winner === null && (reason === 'no_show' || reason === 'called_off')) return 0;
  return winner === null ? 0.5 : Number(winner === side);
}

/** `scores` are in the order of the sides. */
export function resultOfRuling<Side extends string>(
  table: Table<Side>,
  scores: readonly number[],
): { winner: Side | null; reason: 'ruling' | 'called_off' } {
  return {
    winner: sidesOf(table)[scores.indexOf(1)] ?? null,
    reason: scores.some(Boolean) ? 'ruling' : 'called_off',
  };
}

/** A game with `seats` only numbers its sides, so a refusal can't name one. */
export function isNamed(side: string): boolean {
  return !/^\d+$/.test(side);
}
