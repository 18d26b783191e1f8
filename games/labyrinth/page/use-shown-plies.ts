import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Side } from '../board.js';
import type { LabyrinthState } from '../room/state.js';
import { sideToMove } from '../rules.js';

/** Long enough to see one's own tile slide before the computer's, and to outlast a double tap. */
const SLIDE_MS = 450;
const MOST_PLIES_BEHIND = 2;

/** How many plies to draw: each gets time to slide, but a backlog, as after sleep, is skipped. */
export function useShownPlies({ moves, epoch }: LabyrinthState, side: Side | null): number {
  const [shown, setShown] = useState({ plies: moves.length, epoch });
  const changedAt = useRef(0);
  const behind = moves.length - shown.plies;
  const mustJump = epoch !== shown.epoch || behind < 0 || behind > MOST_PLIES_BEHIND || document.hidden;
  useLayoutEffect(() => {
    if (behind === 0 && epoch === shown.epoch) return undefined;
    const advance = (): void => {
      changedAt.current = Date.now();
      setShown({ plies: shown.plies + (mustJump ? behind : 1), epoch });
    };
    // One's own move is on the board already as a preview, and would blink out while it waited.
    const waitMs =
      mustJump || sideToMove(shown.plies) === side
        ? 0
        : Math.min(SLIDE_MS, changedAt.current + SLIDE_MS - Date.now());
    if (waitMs <= 0) return advance();
    const timer = setTimeout(advance, waitMs);
    return () => clearTimeout(timer);
  }, [behind, mustJump, epoch, shown, side]);
  return mustJump ? moves.length : shown.plies;
}
