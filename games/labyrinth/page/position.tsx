import { statusOf } from 'duelhall/kit';
import { DialogButton, lazy } from 'duelhall/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board, Side } from '../board.js';
import type { LabyrinthState } from '../room/fold.js';
import { type Move, type Path, sideToMove, slideOf } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { BoardView, marksAfter } from './board.js';
import { LaneButtons } from './move-controls.js';
import { BoardTable } from './narration.js';
import { layoutAfter } from './pieces.js';
import type { Turn } from './use-turn.js';

const NearestPaths = lazy(async () => (await import('./outlook.js')).NearestPaths);

export interface PositionProps {
  play: LabyrinthState;
  plies: number;
  /** By choice, rather than because the latest moves are still sliding in. */
  isLookingBack: boolean;
  /** The side that this person plays, if any. */
  side: Side | null;
  /** Several play at this device, so "you" could be anybody. */
  isShared?: boolean;
  turn: Turn;
  /** The review's suggestion for the position shown. */
  better: Move | null;
}

interface PlayedBoardProps extends Pick<PositionProps, 'side' | 'turn' | 'better'> {
  start: Board;
  moves: Move[];
  /** 1 if Blue makes the first of the moves. */
  firstPly?: number;
  path: Path | null;
  isPlaying: boolean;
  hasLanes: boolean;
}

/** The board after some moves, with the move being considered on top. */
export function PlayedBoard(props: PlayedBoardProps): VNode {
  const { start, moves, firstPly = 0, path, isPlaying, hasLanes, side, turn, better } = props;
  const layout = useMemo(() => layoutAfter(start, moves, firstPly), [start, moves, firstPly]);
  const considered = better ?? (turn.lane === null ? null : { lane: turn.lane, tile: turn.tile });
  const plies = moves.length;
  const mover = sideToMove(firstPly + plies);
  const last = moves.at(-1);

  const marks = marksAfter(firstPly + plies, last, null);
  if (considered) {
    const kind = better
      ? 'better'
      : slideOf(layout.board, mover, considered.lane).blocked
        ? 'blocked'
        : 'chosen';
    marks.push({ kind, side: mover, lane: considered.lane });
  }
  if (side && turn.premove.lane) marks.push({ kind: 'chosen', side, lane: turn.premove.lane });
  if (path) marks.push({ kind: 'path', ...path });

  return (
    <div class="board-frame" data-ply={plies}>
      <BoardView
        layout={considered ? layoutAfter(start, [...moves, considered], firstPly) : layout}
        marks={marks}
        newest={considered ? { id: plies, isPreview: !turn.isPending } : { id: plies - 1, isPreview: false }}
        turn={isPlaying ? mover : null}
      >
        {!side && isPlaying && <NearestPaths board={layout.board} />}
        {side && hasLanes && <LaneButtons board={layout.board} side={side} turn={turn} />}
      </BoardView>
      <BoardTable board={layout.board} />
    </div>
  );
}

/** A room's board as of `plies`. */
export function Position({ play, plies, isLookingBack, ...rest }: PositionProps): VNode {
  const { start, moves, result } = play;
  const shown = useMemo(() => moves.slice(0, plies), [moves, plies]);
  const isPlaying = statusOf(play) === 'playing';
  const path =
    result?.winner && result.lane && plies === moves.length
      ? { side: result.winner, lane: result.lane }
      : null;
  return (
    <PlayedBoard
      {...rest}
      start={start}
      moves={shown}
      path={path}
      isPlaying={isPlaying}
      hasLanes={isPlaying && !isLookingBack}
    />
  );
}

const RulesDialog = lazy(async () => (await import('./rules-dialog.js')).RulesDialog);

export function Rules(): VNode {
  return (
    <DialogButton class="quiet" label={words.rules}>
      {(close) => <RulesDialog onClose={close} />}
    </DialogButton>
  );
}
