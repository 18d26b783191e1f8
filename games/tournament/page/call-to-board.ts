import { chime, recall, showRoom, useRemembered } from 'duelhall/view';
import { useLayoutEffect } from 'preact/hooks';
import { entrantNumbered, liveGameOf } from '../room/state.js';
import type { Tournament } from './wording.js';

export const CHIME_KEY = 'round-chime';

/** The games that this tab has been at. One who has left theirs to look at the standings is not dragged back. */
const visited = new Set<string>();

let calledTo: string | null = null;

/** Whether this tab was taken to that game. It says so once, since a later visit is for the replay. */
export function takeCallTo(board: string): boolean {
  const wasCalled = calledTo === board;
  if (wasCalled) calledTo = null;
  return wasCalled;
}

/** The number of the entrant whom this browser follows here, if any. */
export function useFollowed({ code }: Tournament): [number | null, (entrant: number | null) => void] {
  const [followed, setFollowed] = useRemembered<{ code: string; entrant: number | null } | null>(
    'followed',
    null,
  );
  return [followed?.code === code ? followed.entrant : null, (entrant) => setFollowed({ code, entrant })];
}

/** Takes an entrant to each new game of theirs, and anybody else to those of the entrant whom they follow. */
export function useCallToBoard(room: Tournament, shown: string, followed: number | null): void {
  const { play } = room.state;
  const own = liveGameOf(play, room.you);
  const board = (own ?? liveGameOf(play, entrantNumbered(play, followed)?.person ?? null))?.room;
  const isOwn = own !== undefined;
  useLayoutEffect(() => {
    visited.add(shown);
    if (!board || visited.has(board)) return;
    if (isOwn && recall(CHIME_KEY, true)) chime();
    calledTo = board;
    showRoom(board);
  }, [board, shown, isOwn]);
}
