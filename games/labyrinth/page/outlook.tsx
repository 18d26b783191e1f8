import { range } from 'duelhall/kit';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Board, opponentOf, SIDES, type Side } from '../board.js';
import { lacksOf, nearestPath, remarkOn } from '../outlook.js';
import { type Move, sideToMove } from '../rules.js';
import { outlookWords as words } from '../words/en/help.js';
import { layoutAfter } from './pieces.js';

/** An outline round each side's nearest path, to lie over a board. */
export function NearestPaths({ board }: { board: Board }): VNode {
  return (
    <div class="floor" aria-hidden="true">
      {SIDES.map((side) => {
        const path = nearestPath(board, side);
        const kind = path?.lacks === 1 ? 'nearest threat' : 'nearest';
        return (
          path && <b key={side} class={`lane-mark ${kind} ${side}`} style={{ '--lane': path.lane - 1 }} />
        );
      })}
    </div>
  );
}

/** How much of its nearest path a side has. */
export function Pips({ board, side }: { board: Board; side: Side }): VNode {
  const had = board.size - lacksOf(board, side);
  return (
    <span class="pips" aria-hidden="true">
      {range(board.size).map((pip) => (
        <i key={pip} class={pip < had ? 'had' : undefined} />
      ))}
    </span>
  );
}

interface OutlookProps {
  start: Board;
  moves: Move[];
  plies: number;
  /** The status line then says how it ended. */
  isOver: boolean;
}

/** How far each side is from a path, and a line on the last move. */
export function Outlook({ start, moves, plies, isOver }: OutlookProps): VNode {
  const [before, board] = useMemo(
    () =>
      [Math.max(0, plies - 1), plies].map((count) => layoutAfter(start, moves.slice(0, count)).board) as [
        Board,
        Board,
      ],
    [start, moves, plies],
  );
  const mover = sideToMove(plies - 1);
  const remark = plies > 0 && !isOver ? remarkOn(before, board, mover) : null;
  const side = remark === 'canWin' ? opponentOf(mover) : mover;
  return (
    <div class="outlook">
      <p class={remark ?? undefined}>
        {remark && words.remarks[remark]({ side, lane: nearestPath(board, side)?.lane ?? 0 })}
      </p>
      <ul>
        {SIDES.map((each) => {
          const path = nearestPath(board, each);
          const isAhead = !isOver && lacksOf(board, each) < lacksOf(board, opponentOf(each));
          return (
            <li key={each} class={isAhead ? `${each} ahead` : each}>
              <Pips board={board} side={each} />
              <b>{words.side({ side: each, isAhead })}</b>
              {!path ? words.shutOut : words[path.lacks > 0 ? 'lacks' : 'complete']({ side: each, ...path })}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
