import { z } from 'zod';
import type { Answer } from '../../../protocol/answers.js';
import { check, refuseFile, refuseFor } from '../../../protocol/refusals.js';
import { pick, type Random } from '../../../random.js';
import { defineGame, type Game } from '../../../room/define-game.js';
import { matchRequestSchema, moveLimitsWith } from '../../../room/match.js';
import { NO_HOST, type PersonId } from '../../../room/people.js';
import type { Advert } from '../../../room/referee.js';
import { accept, type Context, type Decision, type Think, type Thinking } from '../../../room/referee.js';
import { shapesOf } from '../../../room/schemas.js';
import { homeWords } from '../../../words/en/home.js';
import { opponentOf, SIDES } from '../board.js';
import { readBoard, writeBoard } from '../board-file.js';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import { chooseMove, type Position } from '../computer/choose-move.js';
import { LEVELS, type Level } from '../computer/levels.js';
import { servePuzzle } from '../puzzles/collection.js';
import { type Move, sideToMove } from '../rules.js';
import { type ClockReadings, describeTimeControl, flagFallsAt, moveDueAt, noteClocks } from './clock.js';
import { labyrinthFold } from './fold.js';
import { altersMatch, endByWaiting, glance, hear, outcome } from './match.js';
import { decidePush, moveEvents } from './moves.js';
import { decideOffer, decideRematchFromLentSeat } from './offers.js';
import { recordRules } from './record.js';
import {
  type LabyrinthCommand,
  type LabyrinthEvent,
  type LabyrinthRequest,
  type LabyrinthSetup,
  labyrinthCommandSchema,
  labyrinthEventSchema,
  labyrinthRequestSchema,
  labyrinthSetupSchema,
  type Seat,
} from './schemas.js';
import { decideClaimWin, decideFreeSeat, decideSeatComputer, decideSit } from './seats.js';
import { keptFor, type LabyrinthState, personIn, sideLentBy, sideOf, statusOf, turnOf } from './state.js';

/** Two computers would otherwise finish before anyone could follow, or take a seat back. */
const COMPUTERS_PACE_MS = 900;

interface ComputerTurn {
  level: Level;
  position: Position;
}

function computerTurn(state: LabyrinthState): ComputerTurn | null {
  const side = turnOf(state);
  const seat = side && state.seats[side];
  if (!side || seat?.kind !== 'computer') return null;
  const history = { ply: state.moves.length, seen: state.seen };
  return { level: seat.level, position: { board: state.board, side, history } };
}

function setUp(request: LabyrinthRequest, host: PersonId, random: Random): Answer<{ setup: LabyrinthSetup }> {
  const reading = request.board === undefined ? null : readBoard(request.board);
  if (reading && !reading.ok) return refuseFile(reading.problems);
  const own: Seat = { kind: 'person', person: host };
  const other: Seat =
    request.opponent === 'human' ? { kind: 'open' } : { kind: 'computer', level: request.opponent };
  const side = request.side === 'lot' ? pick(SIDES, random) : request.side;
  const seats = side === 'red' ? { red: own, blue: other } : { red: other, blue: own };
  return {
    ok: true,
    setup: { board: reading?.value ?? DEFAULT_BOARD.board, seats, clock: request.clock ?? null },
  };
}

function decide(
  state: LabyrinthState,
  command: LabyrinthCommand,
  sender: PersonId,
  context: Context,
): Decision<LabyrinthEvent> {
  if ((command.epoch ?? state.epoch) !== state.epoch) return refuseFor('stale', 'earlier_epoch');
  if (context.host === NO_HOST && command.type !== 'sit' && altersMatch(command))
    return refuseFor('forbidden', 'seats_fixed');
  // The flag has fallen even if its timer has not yet run.
  if ((flagFallsAt(state) ?? Number.POSITIVE_INFINITY) <= context.now)
    return refuseFor('stale', 'out_of_time');
  switch (command.type) {
    case 'sit':
      return decideSit(state, command.side, sender, context);
    case 'free_seat':
      return decideFreeSeat(state, command.side, sender, context);
    case 'seat_computer':
      return decideSeatComputer(state, command, sender, context);
    case 'close_computer_seat':
      if (sender !== context.host) return refuseFor('forbidden', 'host_only_closes_seat');
      return accept({ type: 'computer_seat_closed', closed: command.closed });
  }

  const side = sideOf(state, sender);
  const isRematch = 'offer' in command && command.offer === 'rematch';
  const status = statusOf(state);
  const hostsTwoComputers =
    sender === context.host && SIDES.every((each) => state.seats[each].kind === 'computer');
  if (isRematch && status === 'finished' && hostsTwoComputers) return accept({ type: 'rematched' });
  const lent = side ? null : sideLentBy(state, sender);
  if (lent && isRematch && command.type === 'offer' && status === 'finished')
    return decideRematchFromLentSeat(state, lent, sender);
  if (!side) return refuseFor('forbidden', 'player_only');
  if (status === 'waiting') return refuseFor('forbidden', 'seat_open');
  if (isRematch !== (status === 'finished'))
    return refuseFor('stale', isRematch ? 'game_not_over' : 'game_over');
  switch (command.type) {
    case 'push':
      return decidePush(state, command, side);
    case 'surrender':
      return accept({
        type: 'ended',
        winner: opponentOf(side),
        reason: 'surrender',
        ...(command.fault && { fault: command.fault }),
      });
    case 'claim_win':
      return decideClaimWin(state, side, context);
    default:
      return decideOffer(state, command, side, context);
  }
}

const matchSchema = labyrinthRequestSchema.extend({
  ...matchRequestSchema.shape,
  computers: z.array(z.enum(LEVELS).nullable()).default([]),
});

function setUpMatch(request: object, players: PersonId[], random: Random): Answer<{ setup: LabyrinthSetup }> {
  const [red, blue] = players;
  if (!red || !blue || players.length > 2)
    return refuseFor('bad_request', 'no_matches', { game: 'labyrinth' });
  const checked = check(matchSchema, { ...request, opponent: 'human', side: 'red' });
  if (!checked.ok) return checked;
  const answer = setUp(checked.value, red, random);
  if (!answer.ok) return answer;
  const { computers, firstMoveMs } = checked.value;
  const seatOf = (person: PersonId, level?: Level | null): Seat =>
    level ? { kind: 'computer', level, entrant: person } : { kind: 'person', person };
  const seats = { red: seatOf(red, computers[0]), blue: seatOf(blue, computers[1]) };
  return { ok: true, setup: { ...answer.setup, seats, match: moveLimitsWith(firstMoveMs) } };
}

export const think: Think<ComputerTurn, Move> = ({ position, level }, random, effort, maxMs) =>
  chooseMove(position, level, random, effort, maxMs);

const thinking: Thinking<LabyrinthState> = {
  question(state): ComputerTurn | null {
    const turn = computerTurn(state);
    return turn?.level === 'random' ? null : turn;
  },
  // This file, by a name that package.json gives to its build.
  module: '#labyrinth',
};

function advertise(state: LabyrinthState): Advert {
  const seats = Object.values(state.seats);
  const computer = seats.find((seat) => seat.kind === 'computer');
  const hasUnkeptComputer = seats.some((seat) => seat.kind === 'computer' && !keptFor(seat));
  const hasOpenSeat = statusOf(state) === 'waiting';
  const facts = {
    hasOpenSeat,
    level: computer?.level ?? null,
    clock: state.clock && describeTimeControl(state.clock),
  };
  return {
    detail: homeWords.details.labyrinth(facts),
    facts,
    joinable: !state.result && (hasOpenSeat || (hasUnkeptComputer && !state.computerSeatClosed)),
  };
}

export const labyrinth: Game = defineGame<
  LabyrinthState,
  LabyrinthEvent,
  LabyrinthSetup,
  LabyrinthRequest,
  LabyrinthCommand,
  Move
>({
  name: 'labyrinth',
  title: 'The Labyrinth',
  ...labyrinthFold,
  freezesState: false,
  requestSchema: labyrinthRequestSchema,
  setupSchema: labyrinthSetupSchema,
  commands: shapesOf(labyrinthCommandSchema),
  events: shapesOf(labyrinthEventSchema),
  setUp,
  setUpMatch,
  levels: LEVELS,
  routes: { puzzles: servePuzzle },
  hear,
  glance,
  outcome,
  decide,
  deadline(state): number | null {
    if (!computerTurn(state)) return flagFallsAt(state) ?? moveDueAt(state);
    const hasPerson = SIDES.some((side) => state.seats[side].kind === 'person');
    return state.turnSince + (hasPerson ? 0 : COMPUTERS_PACE_MS);
  },
  onDeadline(state, context, thought): LabyrinthEvent[] {
    const turn = computerTurn(state);
    if (turn) return moveEvents(state, thought ?? think(turn, context.random, 1));
    return [endByWaiting(state, context)];
  },
  thinking,
  onTheClock: (state) =>
    flagFallsAt(state) === null ? null : personIn(state.seats[sideToMove(state.moves.length)]),
  // The computer's opening move alone is nobody's game.
  isPlayed: ({ epoch, result, moves, seats }) =>
    epoch > 0 || result !== null || moves.length > Number(seats.red.kind === 'computer'),
  advertise,
  ...recordRules,
  downloads: {
    'board.csv': { contentType: 'text/csv', render: ({ board }) => writeBoard(board) },
    clocks: {
      contentType: 'application/json',
      gather: (soFar: ClockReadings | undefined, state) => noteClocks(soFar ?? [], state),
      render: (_state, _names, clocks) => JSON.stringify({ clocks }),
    },
  },
});
