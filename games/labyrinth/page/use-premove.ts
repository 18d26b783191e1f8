import { turnOf } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { useKeys } from 'duelhall/view';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Side } from '../board.js';
import { slideOf } from '../rules.js';

export interface Premove {
  isPossible: boolean;
  /** Its tile is whichever the tray shows when the turn comes. */
  lane: number | null;
  /** Null calls it off. */
  set(lane: number | null): void;
}

/** A move chosen in the opponent's turn. It lapses with a takeback, a lost connection, or a lock in its way. */
export function usePremove(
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
