import type { Fold, Timed } from 'duelhall/game';
import { applyToTable, delayTable, openTable, playersAt, replaceAtTable, statusOf } from 'duelhall/kit';
import { type Board, EMPTY, opponentOf, type Side } from '../board.js';
import { type Move, positionKey, push, sideToMove } from '../rules.js';
import type { LabyrinthEvent, LabyrinthSetup } from './schemas.js';
import { isAid, type LabyrinthState } from './state.js';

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
