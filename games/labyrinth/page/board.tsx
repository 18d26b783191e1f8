import { range } from 'duelhall/kit';
import type { ComponentChildren, VNode } from 'preact';
import { type Board, type Cell, LOCK, lanesOf, SIDES, type Side } from '../board.js';
import type { Result } from '../room/schemas.js';
import { type Move, type Path, sideToMove } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { type Layout, layoutAfter, type Piece } from './pieces.js';

/** Red is round with studs and Blue is square with corner marks, so that colour is never the only difference. */
const SLABS: Record<Side | 'nobody', { radius: number; marks: string }> = {
  red: { radius: 17, marks: 'M12 12h0M28 12h0M12 28h0M28 28h0' },
  blue: { radius: 2, marks: 'M6 12V6h6M28 6h6v6M34 28v6h-6M12 34H6v-6' },
  nobody: { radius: 7, marks: '' },
};

const LINES: Partial<Record<Cell, string>> = { '-': 'M0 20h40', '|': 'M20 0v40', '+': 'M0 20h40M20 0v40' };

interface TileProps {
  cell: Cell;
  owner: Side | null;
}

/** A tile as an option to choose, with its name for screen readers. */
export function TileLabel(props: TileProps): VNode {
  return (
    <>
      <TilePicture {...props} />
      <span class="unseen">{words.board.cells[props.cell]}</span>
    </>
  );
}

export function TilePicture({ cell, owner }: TileProps): VNode {
  const { radius, marks } = SLABS[owner ?? 'nobody'];
  return (
    <svg
      class={`tile ${cell === LOCK ? 'lock' : (owner ?? 'nobody')}`}
      viewBox="0 0 40 40"
      aria-hidden="true"
    >
      <rect class="slab" x="2" y="2" width="36" height="36" rx={radius} />
      {cell === LOCK ? (
        <path class="keyhole" d="M17.8 20.6a5 5 0 1 1 4.4 0L24 30h-8z" />
      ) : (
        <>
          <path class="marks" d={marks} />
          <path class="groove" d={LINES[cell]} />
          <path class="line" d={LINES[cell]} />
        </>
      )}
    </svg>
  );
}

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
