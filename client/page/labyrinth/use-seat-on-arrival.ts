import { useLayoutEffect } from 'preact/hooks';
import { sitAnywhere } from '../../labyrinth-player.js';
import type { LiveRoom } from '../../live-room.js';
import { takeFromFragment } from '../links.js';
import { reporting, toast } from '../ui/toasts.js';

/** Seats a person who came by a `sittingPath`. */
export function useSeatOnArrival(room: LiveRoom<'labyrinth'>): void {
  useLayoutEffect(() => {
    const sit = async (): Promise<void> => {
      if (!(await sitAnywhere(room))) toast('No seat is free any more, so you are watching.');
    };
    if (takeFromFragment('sit') !== null) void reporting(sit());
  }, [room]);
}
