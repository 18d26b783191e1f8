import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Side, Tile } from '../../../shared/games/labyrinth/board.js';
import { type LabyrinthState, pushCommand, turnOf } from '../../../shared/games/labyrinth/room/state.js';
import { type Move, STRAIGHT_TILE, sideToMove } from '../../../shared/games/labyrinth/rules.js';
import type { ViewProps } from '../room/view.js';
import { useBusy } from '../ui/hooks.js';
import { type Premove, usePremove } from './use-premove.js';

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

/** The move that the player is putting together. */
export interface Turn {
  canMove: boolean;
  /** Sent, and not yet answered. */
  isPending: boolean;
  premove: Premove;
  lane: number | null;
  tile: Tile;
  choose(lane: number | null): void;
  setTile(tile: Tile): void;
  push(lane: number): void;
}

/** `isShowingPresent` is false while the board on screen is behind the game, or the player is looking back. */
export function useTurn(
  props: ViewProps<'labyrinth'>,
  side: Side | null,
  isShowingPresent: boolean,
  allowsPremoves: boolean,
): Turn {
  const { room, play, send } = props;
  const [isPending, run] = useBusy();
  const submit = (move: Move): void => run(() => send(pushCommand(play, move)));
  const premove = usePremove(props, side, allowsPremoves && !isPending, submit);
  const [tile, setTile] = useState<Tile>();
  // A choice belongs to one turn, so it lapses by itself when the game moves on.
  const turnKey = `${play.epoch}:${play.moves.length}`;
  const [choice, setChoice] = useState<{ turnKey: string; lane: number | null }>({ turnKey, lane: null });
  const isOwnTurn = side !== null && turnOf(play) === side && isShowingPresent;
  const canMove = isOwnTurn && room.isLive && !isPending;
  const lane = isOwnTurn && choice.turnKey === turnKey ? choice.lane : null;
  const chosenTile = tile ?? STRAIGHT_TILE[side ?? 'red'];
  return {
    canMove,
    isPending,
    premove,
    lane,
    tile: chosenTile,
    setTile,
    choose(next): void {
      if (canMove && next !== lane) setChoice({ turnKey, lane: next });
    },
    push(next): void {
      if (!canMove) return;
      setChoice({ turnKey, lane: next });
      submit({ lane: next, tile: chosenTile });
    },
  };
}
