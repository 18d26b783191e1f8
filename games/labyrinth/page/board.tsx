import { range } from 'duelhall/kit';
import type { ComponentChildren, VNode } from 'preact';
import { type Board, lanesOf, SIDES, type Side } from '../board.js';
import type { Result } from '../room/schemas.js';
import { type Move, type Path, sideToMove } from '../rules.js';
import { type Layout, layoutAfter, type Piece } from './pieces.js';
import { TilePicture } from './tile.js';

export interface LaneMark extends Path {
  kind: 'last' | 'chosen' | 'blocked' | 'path' | 'better';
}

/** The lane of the last move, and the winner's path. */
export function marksAfter(plies: number, last: Move | null | undefined, result: Result | null): LaneMark[] {
  const marks: LaneMark[] = last ? [{ kind: 'last', side: sideToMove(plies - 1), lane: last.lane }] : [];
  return result?.winner && result.lane
    ? [...marks, { kind: 'path', side: result.winner, lane: result.lane }]
    : marks;
}

interface BoardViewProps {
  layout: Layout;
  marks?: LaneMark[];
  /** The piece of the latest move, which slides in. */
  newest?: { id: number; isPreview: boolean };
  /** Whose lane numbers stand out. */
  turn?: Side | null;
  children?: ComponentChildren;
}

/** A picture of a board. It knows no rules and takes no input. */
export function BoardView({
  layout: { board, pieces },
  marks = [],
  newest,
  turn,
  children,
}: BoardViewProps): VNode {
  const path = marks.find(({ kind }) => kind === 'path');
  const classOf = ({ id, owner, row, column, hasFallen }: Piece): string =>
    [
      'piece',
      id === newest?.id && `newest from-${owner} ${newest.isPreview ? 'preview' : ''}`,
      hasFallen && (newest?.isPreview ? 'falling' : 'fallen'),
      path && !hasFallen && (path.side === 'red' ? column : row) === path.lane - 1 && 'lit',
    ]
      .filter(Boolean)
      .join(' ');
  return (
    <div class="maze" style={{ '--size': board.size }} data-cells={board.cells}>
      <div class="floor" aria-hidden="true">
        {range(board.cells.length).map((index) => (
          <i key={index} />
        ))}
        {marks.map(({ kind, side, lane }) => (
          <b key={kind} class={`lane-mark ${kind} ${side}`} style={{ '--lane': lane - 1 }} />
        ))}
        <div>
          {pieces.map((piece) => (
            <div
              key={`${piece.id}${piece.owner}`}
              class={classOf(piece)}
              style={{ '--row': piece.row, '--column': piece.column }}
            >
              <TilePicture cell={piece.cell} owner={piece.owner} />
            </div>
          ))}
        </div>
      </div>
      {SIDES.map((side) => (
        <div key={side} class={`gates ${side} ${turn === side ? 'active' : ''}`} aria-hidden="true">
          {lanesOf(board).map((lane) => (
            <span key={lane} class={marks.findLast((mark) => mark.side === side && mark.lane === lane)?.kind}>
              {lane}
            </span>
          ))}
        </div>
      ))}
      {children}
    </div>
  );
}

export function BoardThumbnail({ board }: { board: Board }): VNode {
  return (
    <div class="thumbnail">
      <BoardView layout={layoutAfter(board, [])} />
    </div>
  );
}
