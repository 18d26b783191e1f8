import { turnOf } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { useBusy } from 'duelhall/view';
import { useState } from 'preact/hooks';
import type { Side, Tile } from '../board.js';
import { pushCommand } from '../room/state.js';
import { STRAIGHT_TILE } from '../rules.js';
import { type Premove, usePremove } from './use-premove.js';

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
  const [tile, setTile] = useState<Tile>();
  const chosenTile = tile ?? STRAIGHT_TILE[side ?? 'red'];
  const submit = (lane: number): void => run(() => send(pushCommand(play, { lane, tile: chosenTile })));
  const premove = usePremove(props, side, allowsPremoves && !isPending, submit);
  // A choice belongs to one turn, so it lapses by itself when the game moves on.
  const turnKey = `${play.epoch}:${play.moves.length}`;
  const [choice, setChoice] = useState<{ turnKey: string; lane: number | null }>({ turnKey, lane: null });
  const isOwnTurn = side !== null && turnOf(play) === side && isShowingPresent;
  const canMove = isOwnTurn && room.isLive && !isPending;
  const lane = isOwnTurn && choice.turnKey === turnKey ? choice.lane : null;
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
      submit(next);
    },
  };
}
