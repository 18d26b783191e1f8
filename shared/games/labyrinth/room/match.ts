import {
  type Context,
  type Glance,
  isRuling,
  noShowOutcome,
  type Outcome,
  outcomeFor,
  ruledOutcome,
} from '../../../room/index.js';
import { opponentOf, SIDES, type Side } from '../board.js';
import { CompactBoard, playerOf } from '../computer/compact-board.js';
import { pushesToWin } from '../computer/distance.js';
import { sideToMove } from '../rules.js';
import { FREE_PLIES } from './clock.js';
import { pointsFor } from './fold.js';
import type { LabyrinthCommand, LabyrinthEvent } from './schemas.js';
import { type LabyrinthState, personIn, resultOfRuling } from './state.js';

// The Labyrinth as one game of many: in a room that another room made.

/** The result must be these two people's, by the moves that they made. */
export function altersMatch(command: LabyrinthCommand): boolean {
  return 'offer' in command
    ? command.offer !== 'draw'
    : !['push', 'surrender', 'claim_win'].includes(command.type);
}

/** Blue can't move before Red has, so Blue has come by being in the room. */
export function endByWaiting({ moves, seats }: LabyrinthState, { hasCome }: Context): LabyrinthEvent {
  const winner = opponentOf(sideToMove(moves.length));
  if (moves.length >= FREE_PLIES) return { type: 'ended', winner, reason: 'time' };
  const waiting = personIn(seats[winner]);
  const hasWaited = moves.length > 0 || waiting === null || hasCome(waiting);
  return { type: 'ended', winner: hasWaited ? winner : null, reason: 'no_show' };
}

export function hear({ match, result }: LabyrinthState, message: unknown): LabyrinthEvent[] {
  if (!match || result || !isRuling(message)) return [];
  return [{ type: 'ended', ...resultOfRuling(message.scores) }];
}

export function outcome({ result, seats }: LabyrinthState): Outcome | null {
  if (!result) return null;
  const people = SIDES.map((side) => personIn(seats[side]));
  const scores = SIDES.map((side) => pointsFor(side, result));
  if (result.reason === 'ruling' || result.reason === 'called_off') return ruledOutcome(people, scores);
  if (result.reason !== 'no_show')
    return outcomeFor(people, result.winner && SIDES.indexOf(result.winner), result.reason);
  return noShowOutcome(
    people,
    people.flatMap((person, side) => (person && scores[side] === 0 ? person : [])),
  );
}

export type LabyrinthGlance = Pick<LabyrinthState, 'board' | 'clock' | 'result'> & {
  ply: number;
  last: LabyrinthState['moves'][number] | null;
  /** The computer's sides, whose clocks never run. */
  untimed?: Side[];
};

const SHORT_OF_TIME_MS = 30_000;

/** A game is exciting when a side is near a path, more so when both are, and when a clock is low. */
function excitementOf({ board, clock, result }: LabyrinthState): number {
  if (result) return 0;
  const compact = new CompactBoard(board);
  const nearness = SIDES.map((side) => Math.max(0, 1 - pushesToWin(compact, playerOf(side)) / board.size));
  const leastMs = clock ? Math.min(clock.leftMs.red, clock.leftMs.blue) : SHORT_OF_TIME_MS;
  const hurry = Math.max(0, 1 - leastMs / SHORT_OF_TIME_MS);
  return Math.round(40 * Math.max(...nearness) + 35 * Math.min(...nearness) + 25 * hurry) / 100;
}

export function glance(state: LabyrinthState): Glance {
  const { board, clock, result, moves, seats } = state;
  const view: LabyrinthGlance = { board, clock, result, ply: moves.length, last: moves.at(-1) ?? null };
  const untimed = SIDES.filter((side) => seats[side].kind === 'computer');
  if (clock && untimed.length > 0) view.untimed = untimed;
  return { view, excitement: excitementOf(state) };
}
