import type { Fold, Timed } from '../../../room/game.js';
import type { PersonId } from '../../../room/people.js';
import { type Board, EMPTY, opponentOf, SIDES, type Side } from '../board.js';
import { positionKey } from '../draws.js';
import { push, sideToMove } from '../rules.js';
import { delayClock, freshClock, startClock, stopClock } from './clock.js';
import type { LabyrinthEvent, LabyrinthSetup, Result, Seat } from './schemas.js';
import { isAid, type LabyrinthState, type PlayedMove, personIn, statusOf } from './state.js';

export type Line = Pick<LabyrinthState, 'board' | 'moves' | 'seen'>;

function emptyCells({ cells }: Board): number {
  let count = 0;
  for (let index = cells.indexOf(EMPTY); index !== -1; index = cells.indexOf(EMPTY, index + 1)) count++;
  return count;
}

export function openingLine(board: Board): Line {
  return { board, moves: [], seen: [positionKey(board, 'red')] };
}

export function lineAfter(line: Line, { lane, tile, untimed }: Omit<PlayedMove, 'forfeited'>): Line {
  const side = sideToMove(line.moves.length);
  const { board, forfeited } = push(line.board, side, { lane, tile });
  // No push empties a cell, so once one fills, no earlier position can stand again.
  const earlier = emptyCells(board) < emptyCells(line.board) ? [] : line.seen;
  return {
    board,
    moves: [...line.moves, untimed ? { lane, tile, forfeited, untimed } : { lane, tile, forfeited }],
    seen: [...earlier, positionKey(board, opponentOf(side))],
  };
}

function newTurn(at: number): Pick<LabyrinthState, 'turnSince' | 'offer' | 'declined'> {
  return { turnSince: at, offer: null, declined: [] };
}

/** Whose run of games a seat belongs to: a stand-in plays on for the person, score and all. */
function holderOf(seat: Seat): PersonId | undefined {
  return seat.kind === 'computer' ? seat.standsInFor : (personIn(seat) ?? undefined);
}

function applyUnclocked(state: LabyrinthState, event: Timed<LabyrinthEvent>): LabyrinthState {
  switch (event.type) {
    case 'seated': {
      const sameHolder = holderOf(state.seats[event.side]) === holderOf(event.seat);
      const score = sameHolder ? state.score : { red: 0, blue: 0 };
      return { ...state, ...newTurn(event.at), seats: { ...state.seats, [event.side]: event.seat }, score };
    }
    case 'computer_seat_closed':
      return { ...state, computerSeatClosed: event.closed };
    case 'pushed': {
      // One may offer a draw and then move. Any other offer lapses with a move.
      const offer = state.offer?.offer === 'draw' && state.offer.side === event.side ? state.offer : null;
      const isUntimed = state.clock !== null && state.seats[event.side].kind === 'computer';
      return Object.assign(
        { ...state },
        lineAfter(state, isUntimed ? { ...event, untimed: true } : event),
        newTurn(event.at),
        { offer },
      );
    }
    case 'ended': {
      const { type: _type, at, ...result } = event;
      const score = {
        red: state.score.red + pointsFor('red', result),
        blue: state.score.blue + pointsFor('blue', result),
      };
      return { ...state, ...newTurn(at), result, score };
    }
    case 'offered':
      return { ...state, offer: { side: event.side, offer: event.offer } };
    case 'declined':
      return { ...state, offer: null, declined: [...state.declined, `${state.offer?.side}:${event.offer}`] };
    case 'took_back': {
      const line = state.moves.slice(0, -event.plies).reduce(lineAfter, openingLine(state.start));
      const clock = state.clock && { ...state.clock, leftMs: event.leftMs ?? state.clock.leftMs };
      return { ...state, ...line, ...newTurn(event.at), clock, epoch: state.epoch + 1 };
    }
    case 'rematched':
      return {
        ...state,
        ...openingLine(state.start),
        ...newTurn(event.at),
        gameNumber: state.gameNumber + 1,
        epoch: state.epoch + 1,
        seats: { red: state.seats.blue, blue: state.seats.red },
        score: { red: state.score.blue, blue: state.score.red },
        clock: state.clock && freshClock(state.clock),
        result: null,
      };
    default:
      return state;
  }
}

export function pointsFor(side: Side, { winner, reason }: Result): number {
  if (winner === null && (reason === 'no_show' || reason === 'called_off')) return 0;
  return winner === null ? 0.5 : Number(winner === side);
}

function replaceIn(seat: Seat, from: PersonId, to: PersonId): Seat {
  if (holderOf(seat) !== from) return seat;
  return seat.kind === 'computer' ? { ...seat, standsInFor: to } : { kind: 'person', person: to };
}

function aided(state: LabyrinthState): LabyrinthState {
  return state.result ? state : { ...state, aidedGame: state.gameNumber };
}

export const labyrinthFold: Fold<LabyrinthState, LabyrinthEvent, LabyrinthSetup> = {
  begin: ({ board, seats, clock, match }, at) => ({
    gameNumber: 1,
    epoch: 0,
    start: board,
    ...openingLine(board),
    ...newTurn(at),
    seats,
    computerSeatClosed: false,
    clock: clock && freshClock(clock),
    result: null,
    score: { red: 0, blue: 0 },
    ...(match && { match }),
  }),
  apply: (state, event) =>
    startClock(
      applyUnclocked(
        stopClock(isAid(event, state) ? aided(state) : state, event.at, event.type === 'pushed'),
        event,
      ),
      event.at,
    ),
  delay: delayClock,
  replacePerson: (state, from, to) => ({
    ...aided(state),
    seats: { red: replaceIn(state.seats.red, from, to), blue: replaceIn(state.seats.blue, from, to) },
  }),
  players: ({ seats }) => SIDES.map((side) => personIn(seats[side])).filter((person) => person !== null),
  summary: (state) => ({
    status: statusOf(state),
    gameNumber: state.gameNumber,
    ply: state.moves.length,
    epoch: state.epoch,
    winner: state.result?.winner ?? null,
    reason: state.result?.reason ?? null,
  }),
};
