import type { Fold, Timed } from 'duelhall/game';
import {
  applyToTable,
  delayTable,
  openTable,
  playersAt,
  replaceAtTable,
  statusOf,
  type Table,
} from 'duelhall/kit';
import { type Board, EMPTY, opponentOf, type Side } from '../board.js';
import { type Move, positionKey, push, sideToMove } from '../rules.js';
import type { LabyrinthEvent, LabyrinthSetup, Push, Result } from './schemas.js';

export interface PlayedMove extends Move {
  forfeited: boolean;
}

export interface LabyrinthState extends Table<Side> {
  start: Board;
  board: Board;
  moves: PlayedMove[];
  /** The keys of the positions that could stand again, the present one last. */
  seen: string[];
  result: Result | null;
  /** The last game in which a move was taken back or a seat changed hands, so that it is no rung of the ladder. */
  aidedGame?: number;
}

/** Whether an event makes the game no proof of the player's own skill. */
export function isAid({ type }: { type: string }, { moves }: LabyrinthState): boolean {
  return type === 'took_back' || (type === 'seated' && moves.length > 0);
}

/** A push that the server will refuse if the game has moved on from `state`. */
export function pushCommand({ moves, epoch }: LabyrinthState, { lane, tile }: Move): Push {
  return { type: 'push', ply: moves.length, epoch, lane, tile };
}

export type Line = Pick<LabyrinthState, 'board' | 'moves' | 'seen'>;

function emptyCells({ cells }: Board): number {
  let count = 0;
  for (let index = cells.indexOf(EMPTY); index !== -1; index = cells.indexOf(EMPTY, index + 1)) count++;
  return count;
}

export function openingLine(board: Board): Line {
  return { board, moves: [], seen: [positionKey(board, 'red')] };
}

export function lineAfter(line: Line, { lane, tile }: Move): Line {
  const side = sideToMove(line.moves.length);
  const { board, forfeited } = push(line.board, side, { lane, tile });
  // No push empties a cell, so once one fills, no earlier position can stand again.
  const earlier = emptyCells(board) < emptyCells(line.board) ? [] : line.seen;
  return {
    board,
    moves: [...line.moves, { lane, tile, forfeited }],
    seen: [...earlier, positionKey(board, opponentOf(side))],
  };
}

function aided(state: LabyrinthState): LabyrinthState {
  return state.result ? state : { ...state, aidedGame: state.gameNumber };
}

const positionOf = (line: Line): Partial<LabyrinthState> =>
  Object.assign(line, { toMove: [sideToMove(line.moves.length)] });

function apply(before: LabyrinthState, event: Timed<LabyrinthEvent>): LabyrinthState {
  const state = isAid(event, before) ? aided(before) : before;
  switch (event.type) {
    case 'pushed':
      return applyToTable(
        state,
        { type: 'moved', side: event.side, at: event.at },
        positionOf(lineAfter(state, event)),
      );
    case 'took_back':
      return applyToTable(
        state,
        event,
        positionOf(state.moves.slice(0, -event.plies).reduce(lineAfter, openingLine(state.start))),
      );
    case 'rematched':
      return applyToTable(state, event, positionOf(openingLine(state.start)));
    default:
      return applyToTable(state, event);
  }
}

export const labyrinthFold: Fold<LabyrinthState, LabyrinthEvent, LabyrinthSetup> = {
  begin: (setup, at) => ({
    ...openTable<Side>(setup, ['red'], at),
    start: setup.board,
    ...openingLine(setup.board),
  }),
  apply,
  delay: delayTable,
  replacePerson: (state, from, to) => replaceAtTable(aided(state), from, to),
  players: playersAt,
  summary: (state) => ({
    status: statusOf(state),
    gameNumber: state.gameNumber,
    ply: state.moves.length,
    epoch: state.epoch,
    winner: state.result?.winner ?? null,
    reason: state.result?.reason ?? null,
  }),
};
