import { SIDES, type Side } from '../shared/games/labyrinth/board.js';
import type { Seat } from '../shared/games/labyrinth/room/schemas.js';
import { canSit, sideOf } from '../shared/games/labyrinth/room/state.js';
import type { LiveRoom } from './live-room.js';
import { succeeds } from './refused-error.js';

type Room = LiveRoom<'labyrinth'>;

/** One's own seat that the computer is keeping warm, then an open one, then the computer's. */
function freeSides({ state: { play, host }, you }: Room): Side[] {
  const rank = (seat: Seat): number =>
    seat.kind === 'computer' && seat.standsInFor === you ? 0 : seat.kind === 'open' ? 1 : 2;
  return SIDES.filter((side) => canSit(play, side, you, host)).sort(
    (a, b) => rank(play.seats[a]) - rank(play.seats[b]),
  );
}

/** Takes the best free seat, unless seated already. Gives the side now played, or null if none was free. */
export async function sitAnywhere(room: Room, beforeAsking?: () => void): Promise<Side | null> {
  const seatedSide = (): Side | null => sideOf(room.state.play, room.you);
  for (const side of freeSides(room)) {
    if (seatedSide()) break;
    beforeAsking?.();
    // Somebody else may be quicker.
    await succeeds(room.send({ type: 'sit', side }));
  }
  return seatedSide();
}
