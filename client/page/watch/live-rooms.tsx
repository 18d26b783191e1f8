import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Listing } from '../../../shared/protocol/messages.js';
import { Hall } from '../../hall.js';
import type { LiveRoom } from '../../live-room.js';
import { folds, hall } from '../connection.js';
import { SERVICE_URL } from '../links.js';
import { GameView } from '../room/mount.js';
import type { DemoProps } from '../room/view.js';
import { useRedraw } from '../ui/hooks.js';

// The listed rooms in which a game is moving, for the home page and the channel.

/** How long a game's result stays up. */
const ENDING_MS = 8000;

/** Looking on from here makes nobody a watcher, and doesn't bring a player back to their own game. */
let display: Hall | undefined;

/** Undefined until the server has answered. */
export function useListings(): Listing[] | undefined {
  const [listings, setListings] = useState<Listing[]>();
  useLayoutEffect(() => hall.watchLobby(setListings), []);
  return listings;
}

/** The codes of the rooms that are worth watching, the best first. */
export function liveIn(listings: Listing[] = []): string[] {
  const live = listings.filter(({ interest }) => interest);
  return live.sort((a, b) => (b.interest ?? 0) - (a.interest ?? 0)).map(({ room }) => room);
}

/** The best room, which stays until a little after its game has ended or stalled. */
export function useFeatured(live: string[]): string | undefined {
  const [kept, keep] = useState<string>();
  const featured = kept ?? live[0];
  const hasEnded = featured !== undefined && !live.includes(featured);
  useLayoutEffect(() => {
    keep(featured);
    const timer = hasEnded ? setTimeout(() => keep(undefined), ENDING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [featured, hasEnded]);
  return featured;
}

/** Follows these rooms and no others. Gives undefined for one that is on its way, and null for one that can't be shown. */
export function useFollowed(codes: string[]): (code: string) => LiveRoom | null | undefined {
  const rooms = useRef(new Map<string, LiveRoom | null | undefined>()).current;
  const redraw = useRedraw();
  async function follow(code: string): Promise<void> {
    rooms.set(code, undefined);
    display ??= new Hall(SERVICE_URL, folds, { display: true });
    const room = await display.join(code).catch(() => null);
    if (!rooms.has(code)) return room?.leave();
    rooms.set(code, room);
    room?.on('change', () => (room.endedBy || !room.state.listed) && redraw());
    redraw();
  }
  function followOnly(wanted: string[]): void {
    for (const [code, room] of rooms) if (!wanted.includes(code) && rooms.delete(code)) room?.leave();
    for (const code of wanted) if (!rooms.has(code)) void follow(code);
  }
  useLayoutEffect(() => followOnly(codes), [codes.join()]);
  useLayoutEffect(() => () => followOnly([]), []);
  return (code) => {
    const room = rooms.get(code);
    return room && (room.endedBy || !room.state.listed ? null : room);
  };
}

export function RoomPreview({ room }: { room: LiveRoom }): VNode {
  const redraw = useRedraw();
  useLayoutEffect(() => room.on('change', redraw), [room]);
  return <GameView key={`${room.code} ${room.summary.gameNumber}`} place="preview" room={room} />;
}

const RESULT_MS = 5000;

/** Counts a demonstration's steps from 1 to `last`, and ends it once the result has been seen. */
export function useDemoStep({ isStill, onEnd }: DemoProps, last: number, stepMs: number): number {
  const [step, setStep] = useState(isStill ? Math.floor(last / 3) + 1 : 1);
  useLayoutEffect(() => {
    if (isStill) return undefined;
    const timer = step < last ? setTimeout(() => setStep(step + 1), stepMs) : setTimeout(onEnd, RESULT_MS);
    return () => clearTimeout(timer);
  }, [step, isStill]);
  return step;
}
