import { stopAfter, unseen, useKeptFocus } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, opponentOf, SIDES, type Side, type Tile } from '../../board.js';
import { type Move, STRAIGHT_TILE, slideOf, winningPath } from '../../rules.js';
import { labyrinthWords } from '../../words/en/labyrinth.js';
import { TileTray } from '../move-controls.js';
import { layoutAfter } from '../pieces.js';
import { PlayedBoard } from '../position.js';
import type { Turn } from '../use-turn.js';

interface PracticeTableProps {
  start: Board;
  /** The player's, who moves first. */
  side: Side;
  moves: Move[];
  headline: string;
  detail: string;
  /** Absent while the player can't move. */
  onPush?: ((move: Move) => void) | undefined;
  /** Takes the tray's place. */
  action?: ComponentChildren;
  /** For the panel. */
  children?: ComponentChildren;
}

const NO_PREMOVE = { isPossible: false, lane: null, set: (): void => undefined };

export function boardAfter(start: Board, first: Side, moves: readonly Move[]): Board {
  return layoutAfter(start, moves, SIDES.indexOf(first)).board;
}

/** A board to play on alone, with no room behind it, laid out as a room's is. */
export function PracticeTable(props: PracticeTableProps): VNode {
  const { start, side, moves, headline, detail, onPush, action, children } = props;
  const [tile, setTile] = useState<Tile>(STRAIGHT_TILE[side]);
  const [choice, setChoice] = useState<{ ply: number; lane: number | null }>();
  const lane = onPush && choice?.ply === moves.length ? choice.lane : null;
  const turn: Turn = {
    canMove: onPush !== undefined,
    isPending: false,
    premove: NO_PREMOVE,
    lane,
    tile,
    setTile,
    choose(next): void {
      if (onPush && next !== lane) setChoice({ ply: moves.length, lane: next });
    },
    push(next): void {
      setChoice(undefined);
      onPush?.({ lane: next, tile });
    },
  };
  useKeptFocus('.practice .controls :is(.action button, input:checked)');
  const board = boardAfter(start, side, moves);
  const path = winningPath(board, moves.length % 2 === 1 ? side : opponentOf(side));
  const isBlocked = lane !== null && slideOf(board, side, lane).blocked;
  return (
    <div class="room practice">
      <PlayedBoard
        start={start}
        moves={moves}
        firstPly={SIDES.indexOf(side)}
        path={path}
        isPlaying={!action}
        hasLanes={!action}
        side={side}
        turn={turn}
        better={null}
      />
      <div class="controls">
        <div class="status-line" role="status" aria-atomic="true">
          <strong>{headline}</strong>
          {unseen(stopAfter(headline))}
          {isBlocked ? (
            <span class="warning">{labyrinthWords.status.blocked({ side })}</span>
          ) : (
            <span>{detail}</span>
          )}
        </div>
        {action ? <div class="action buttons fill">{action}</div> : <TileTray side={side} turn={turn} />}
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}
