import { turnOf } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { useBusy, useKeys } from 'duelhall/view';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Side, Tile } from '../board.js';
import { pushCommand } from '../room/fold.js';
import { STRAIGHT_TILE, slideOf } from '../rules.js';

interface Premove {
  isPossible: boolean;
  /** Its tile is whichever the tray shows when the turn comes. */
  lane: number | null;
  /** Null calls it off. */
  set(lane: number | null): void;
}

/** A move chosen in the opponent's turn. It lapses with a takeback, a lost connection, or a lock in its way. */
function usePremove(
  { room, play }: ViewProps<'labyrinth'>,
  side: Side | null,
  isAllowed: boolean,
  push: (lane: number) => void,
): Premove {
  const [waiting, setWaiting] = useState<{ lane: number; epoch: number; ply: number } | null>(null);
  const turn = turnOf(play);
  const isPossible = isAllowed && room.isLive && side !== null && turn !== null && turn !== side;
  useLayoutEffect(() => {
    if (!waiting) return;
    const isSameLine = room.isLive && waiting.epoch === play.epoch;
    if (isSameLine && isPossible) return;
    setWaiting(null);
    const isDue = isSameLine && side !== null && turn === side && waiting.ply === play.moves.length;
    if (isDue && !slideOf(play.board, side, waiting.lane).blocked) push(waiting.lane);
  });
  useKeys((key) => {
    const callsOff = key === 'Escape' && waiting !== null;
    if (callsOff) setWaiting(null);
    return callsOff;
  });
  return {
    isPossible,
    lane: waiting?.lane ?? null,
    set: (lane) => setWaiting(lane === null ? null : { lane, epoch: play.epoch, ply: play.moves.length + 1 }),
  };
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
  const [tiles, setTiles] = useState(STRAIGHT_TILE);
  const chosenTile = tiles[side ?? 'red'];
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
    setTile: (tile) => setTiles({ ...tiles, [side ?? 'red']: tile }),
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
