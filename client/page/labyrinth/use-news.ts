import { useLayoutEffect } from 'preact/hooks';
import { SIDE_NAMES } from '../../../shared/games/labyrinth/board.js';
import { nameOf } from '../../../shared/room/people.js';
import type { LiveRoom } from '../../live-room.js';
import { toast } from '../ui/toasts.js';

/** Tells of the changes that are no move, and so would otherwise happen without a word. */
export function useNews(room: LiveRoom<'labyrinth'>, isWanted: boolean): void {
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    return room.on('event', (event) => {
      if (event.type === 'took_back')
        toast(event.plies === 1 ? 'A move was taken back.' : `${event.plies} moves were taken back.`);
      if (event.type !== 'seated') return;
      const { seat, side } = event;
      if (seat.kind === 'computer') toast(`The computer now plays ${SIDE_NAMES[side]}.`);
      else if (seat.kind === 'person' && seat.person !== room.you)
        toast(`${nameOf(room.names, seat.person)} now plays ${SIDE_NAMES[side]}.`);
    });
  }, [room, isWanted]);
}
