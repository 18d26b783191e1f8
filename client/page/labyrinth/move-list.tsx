import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlayedMove } from '../../../shared/games/labyrinth/room/state.js';
import { sideToMove } from '../../../shared/games/labyrinth/rules.js';
import { describeMove } from './narration.js';
import { TilePicture } from './tile.js';

interface MoveListProps {
  moves: readonly PlayedMove[];
  shownPlies: number;
  losingPly: number | undefined;
  onChoose(plies: number): void;
}

export function MoveList({ moves, shownPlies, losingPly, onChoose }: MoveListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the whole page too.
    const current = list.current?.children[shownPlies - 1] as HTMLElement | undefined;
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
    if (list.current?.contains(document.activeElement))
      current?.querySelector('button')?.focus({ preventScroll: true });
  }, [shownPlies]);
  return (
    <ol ref={list} class="moves">
      {moves.map((move, ply) => (
        <li key={ply} data-turn={ply / 2 + 1}>
          <button
            type="button"
            class={ply === losingPly ? 'losing' : ''}
            aria-label={`${describeMove(ply, move)}${ply === losingPly ? ' This lost the game.' : ''}`}
            aria-current={ply === shownPlies - 1}
            tabIndex={ply === Math.max(0, shownPlies - 1) ? 0 : -1}
            onClick={() => onChoose(ply + 1)}
          >
            <TilePicture cell={move.forfeited ? 'X' : move.tile} owner={sideToMove(ply)} />
            {move.lane}
            {ply === losingPly && ' ??'}
          </button>
        </li>
      ))}
    </ol>
  );
}
