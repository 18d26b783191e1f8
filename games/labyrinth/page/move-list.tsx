import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Review } from '../computer/review.js';
import type { PlayedMove } from '../room/fold.js';
import { sideToMove } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { TilePicture } from './board.js';
import { describeMove } from './narration.js';

interface MoveListProps {
  moves: readonly PlayedMove[];
  shownPlies: number;
  review: Review | undefined;
  onChoose(plies: number): void;
}

/** On the review's scale, which runs from -1 to 1. */
const MISTAKE_DROP = 0.7;

function remarkOn(
  ply: number,
  review: Review | undefined,
): { kind: string; sign: string; label(told: { move: string }): string } | null {
  if (!review) return null;
  if (ply === review.losingMove?.ply) return { kind: 'losing', sign: ' ??', label: words.moves.losing };
  if (ply === review.missedWin?.ply) return { kind: 'mistake', sign: ' ?', label: words.moves.missedWin };
  const [before = 0, after = 0] = review.scores.slice(ply);
  const drop = sideToMove(ply) === 'red' ? before - after : after - before;
  return drop >= MISTAKE_DROP ? { kind: 'mistake', sign: ' ?', label: words.moves.mistake } : null;
}

export function MoveList({ moves, shownPlies, review, onChoose }: MoveListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not scrollIntoView, which would move the whole page too.
    const current = list.current?.children[shownPlies - 1] as HTMLElement | undefined;
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
    if (list.current?.contains(document.activeElement))
      current?.querySelector('button')?.focus({ preventScroll: true });
  }, [shownPlies]);
  const remarks = moves.map((_, ply) => remarkOn(ply, review));
  return (
    <ol ref={list} class="moves">
      {moves.map((move, ply) => (
        <li key={ply} data-turn={ply / 2 + 1}>
          <button
            type="button"
            class={remarks[ply]?.kind}
            aria-label={remarks[ply]?.label({ move: describeMove(ply, move) }) ?? describeMove(ply, move)}
            aria-current={ply === shownPlies - 1}
            tabIndex={ply === Math.max(0, shownPlies - 1) ? 0 : -1}
            onClick={() => onChoose(ply + 1)}
          >
            <TilePicture cell={move.forfeited ? 'X' : move.tile} owner={sideToMove(ply)} />
            {move.lane}
            {remarks[ply]?.sign}
          </button>
        </li>
      ))}
    </ol>
  );
}
