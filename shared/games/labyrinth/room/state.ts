import type { Status } from '../../../room/game.js';
import type { MoveLimits } from '../../../room/match.js';
import type { PersonId } from '../../../room/people.js';
import { type Board, opponentOf, SIDES, type Side } from '../board.js';
import { type Move, sideToMove } from '../rules.js';
import type { CommandNamed, Offer, Result, Seat, TimeControl } from './schemas.js';

/** How long a player may be away before the opponent can claim the game. */
export const GRACE_MS = 30_000;

export interface PlayedMove extends Move {
  forfeited: boolean;
  /** The computer made it in a game with a clock, so it earned no increment. */
  untimed?: true;
}

export interface Clock extends TimeControl {
  /** As of `runningSince`. */
  leftMs: Record<Side, number>;
  /** Since when the side to move has been using time, or null while nobody is. */
  runningSince: number | null;
}

export interface LabyrinthState {
  gameNumber: number;
  /** Rises with each takeback and rematch, after which an old ply number means another move. */
  epoch: number;
  start: Board;
  board: Board;
  moves: PlayedMove[];
  /** The keys of the positions that could stand again, the present one last. */
  seen: string[];
  /** When the side to move got its turn. */
  turnSince: number;
  seats: Record<Side, Seat>;
  computerSeatClosed: boolean;
  clock: Clock | null;
  offer: { side: Side; offer: Offer } | null;
  /** Offers turned down since the last move, as `side:offer`. */
  declined: string[];
  result: Result | null;
  /** The running score of whoever now sits on each side. */
  score: Record<Side, number>;
  /** The last game in which a move was taken back or a seat changed hands, so that it is no rung of the ladder. */
  aidedGame?: number;
  /** Only in a room that another room made. */
  match?: MoveLimits;
}

export function statusOf({ result, seats }: LabyrinthState): Status {
  if (result) return 'finished';
  return seats.red.kind === 'open' || seats.blue.kind === 'open' ? 'waiting' : 'playing';
}

/** `scores` are Red's and Blue's. */
export function resultOfRuling(scores: readonly number[]): Result {
  return { winner: SIDES[scores.indexOf(1)] ?? null, reason: scores.some(Boolean) ? 'ruling' : 'called_off' };
}

/** Whether an event makes the game no proof of the player's own skill. */
export function isAid({ type }: { type: string }, { moves }: LabyrinthState): boolean {
  return type === 'took_back' || (type === 'seated' && moves.length > 0);
}

export function personIn(seat: Seat): PersonId | null {
  return seat.kind === 'person' ? seat.person : null;
}

export function sideOf({ seats }: LabyrinthState, person: PersonId | null): Side | null {
  return SIDES.find((side) => person !== null && personIn(seats[side]) === person) ?? null;
}

/** `away` is the room's presence. Undefined if the opponent is there, or is no person. */
export function opponentAwaySince(
  { seats }: LabyrinthState,
  side: Side,
  away: Record<PersonId, number>,
): number | undefined {
  return away[personIn(seats[opponentOf(side)]) ?? ''];
}

/** The side to move, or null unless the game is on. */
export function turnOf(state: LabyrinthState): Side | null {
  return statusOf(state) === 'playing' ? sideToMove(state.moves.length) : null;
}

export function isTurnOf(state: LabyrinthState, person: PersonId | null): boolean {
  const turn = turnOf(state);
  return turn !== null && turn === sideOf(state, person);
}

/** The side that the computer is playing in this person's place. */
export function sideLentBy({ seats }: LabyrinthState, person: PersonId | null): Side | null {
  const isLent = (seat: Seat): boolean => seat.kind === 'computer' && seat.standsInFor === person;
  return SIDES.find((side) => isLent(seats[side])) ?? null;
}

/** The person whom the computer is keeping this seat for, against all others. */
export function keptFor(seat: Seat): PersonId | null {
  return (seat.kind === 'computer' && seat.kept && seat.standsInFor) || null;
}

/** Until both sides have moved, a player can leave or be asked to, and the game has no result. */
export function seatsCanBeFreed({ moves, result, match }: LabyrinthState): boolean {
  return moves.length < 2 && !result && !match;
}

/** Whether this person, if not seated already, could take this side now. */
export function canSit(state: LabyrinthState, side: Side, person: PersonId | null, host: PersonId): boolean {
  const seat = state.seats[side];
  if (state.result || state.match || seat.kind === 'person') return false;
  if (keptFor(seat)) return keptFor(seat) === person;
  if (person !== null && keptFor(state.seats[opponentOf(side)]) === person) return false;
  return seat.kind === 'open' || !state.computerSeatClosed || person === host || person === seat.standsInFor;
}

/** A draw or a takeback that was turned down can't be asked for again until the next move. */
export function mayOfferAgain({ declined }: LabyrinthState, side: Side | null, offer: Offer): boolean {
  return offer === 'rematch' || !declined.includes(`${side}:${offer}`);
}

/** How many plies undo this side's last move. More than stand, if it has made none. */
export function pliesToTakeBack({ moves }: LabyrinthState, side: Side): number {
  return sideToMove(moves.length) === side ? 2 : 1;
}

/** A push that the server will refuse if the game has moved on from `state`. */
export function pushCommand({ moves, epoch }: LabyrinthState, { lane, tile }: Move): CommandNamed<'push'> {
  return { type: 'push', ply: moves.length, epoch, lane, tile };
}
