import type { LiveRoom } from '../../client/index.js';
import type { GameName } from '../../shared/room/game.js';
import type { RoomEvent } from '../../shared/room/state.js';

/**
 * Calls `look` now, after each event and after any other change, until it returns true.
 * One message may hold a game's end and the next game's start, so the latest state alone is not enough.
 */
export async function follow<Game extends GameName>(
  room: LiveRoom<Game>,
  look: (event?: RoomEvent<Game>) => boolean,
): Promise<void> {
  let isDone = false;
  const stop = room.on('event', (event) => {
    isDone ||= look(event);
  });
  await room.until(() => (isDone ||= look())).finally(stop);
}
