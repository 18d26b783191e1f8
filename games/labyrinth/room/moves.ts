import { accept, type Decision } from 'duelhall/game';
import { refuseFor } from 'duelhall/kit';
import type { Side } from '../board.js';
import { MAX_PLIES, type Move, REPETITIONS_TO_DRAW, sideToMove, winningPath } from '../rules.js';
import { type Line, lineAfter } from './fold.js';
import type { LabyrinthEvent, Push, Result } from './schemas.js';
import type { LabyrinthState } from './state.js';

/** A move by the side whose turn it is, and the end of the game if that follows. */
export function moveEvents(line: Line, { lane, tile }: Move): LabyrinthEvent[] {
  const ply = line.moves.length;
  const side = sideToMove(ply);
  const after = lineAfter(line, { lane, tile });
  const pushed: LabyrinthEvent = {
    type: 'pushed',
    ply,
    side,
    lane,
    tile,
    forfeited: after.moves.at(-1)?.forfeited === true,
  };
  const result = resultAfter(after);
  return result ? [pushed, { type: 'ended', ...result }] : [pushed];
}

/** How the last move of a line has ended the game, if it has. */
export function resultAfter({ board, moves, seen }: Line): Result | null {
  const path = winningPath(board, sideToMove(moves.length - 1));
  if (path) return { winner: path.side, reason: 'path', lane: path.lane };
  if (seen.filter((key) => key === seen.at(-1)).length >= REPETITIONS_TO_DRAW)
    return { winner: null, reason: 'repetition' };
  return moves.length >= MAX_PLIES ? { winner: null, reason: 'length' } : null;
}

export function decidePush(state: LabyrinthState, command: Push, side: Side): Decision<LabyrinthEvent> {
  const ply = state.moves.length;
  if (command.lane < 1 || command.lane > state.board.size)
    return refuseFor('bad_request', 'no_such_lane', { lanes: state.board.size, lane: command.lane });
  if (command.ply !== ply) return refuseFor('stale', 'wrong_ply', { sent: command.ply, ply });
  if (side !== sideToMove(ply)) return refuseFor('forbidden', 'not_your_turn', { side: sideToMove(ply) });
  return accept(...moveEvents(state, command));
}
