import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Side } from '../../../shared/games/labyrinth/board.js';
import { type LabyrinthState, statusOf } from '../../../shared/games/labyrinth/room/state.js';
import { type Move, sideToMove, slideOf } from '../../../shared/games/labyrinth/rules.js';
import { BoardView, marksAfter } from './board.js';
import { LaneButtons } from './lane-buttons.js';
import { BoardTable } from './narration.js';
import { layoutAfter } from './pieces.js';
import type { Turn } from './use-turn.js';

export interface TableProps {
  play: LabyrinthState;
  plies: number;
  /** By choice, rather than because the latest moves are still sliding in. */
  isLookingBack: boolean;
  /** The side that this person plays, if any. */
  side: Side | null;
  turn: Turn;
  /** The review's suggestion for the position shown. */
  better: Move | null;
}

/** The board as of `plies`, with the move being considered on top. */
export function Table({ play, plies, isLookingBack, side, turn, better }: TableProps): VNode {
  const { start, moves, result } = play;
  const layout = useMemo(() => layoutAfter(start, moves.slice(0, plies)), [start, moves, plies]);
  const considered = better ?? (turn.lane === null ? null : { lane: turn.lane, tile: turn.tile });
  const mover = sideToMove(plies);
  const last = moves[plies - 1];

  const marks = marksAfter(plies, last, plies === moves.length ? result : null);
  if (considered) {
    const kind = better
      ? 'better'
      : slideOf(layout.board, mover, considered.lane).blocked
        ? 'blocked'
        : 'chosen';
    marks.push({ kind, side: mover, lane: considered.lane });
  }
  if (side && turn.premove.lane) marks.push({ kind: 'chosen', side, lane: turn.premove.lane });

  const isPlaying = statusOf(play) === 'playing';
  return (
    <div class="board-frame" data-ply={plies}>
      <BoardView
        layout={considered ? layoutAfter(start, [...moves.slice(0, plies), considered]) : layout}
        marks={marks}
        newest={considered ? { id: plies, isPreview: !turn.isPending } : { id: plies - 1, isPreview: false }}
        turn={isPlaying ? mover : null}
      >
        {side && isPlaying && !isLookingBack && <LaneButtons board={layout.board} side={side} turn={turn} />}
      </BoardView>
      <BoardTable board={layout.board} />
    </div>
  );
}
