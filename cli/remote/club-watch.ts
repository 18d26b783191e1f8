import { rosterOf } from '../../shared/games/club/room/state.js';
import { printTranscript } from './duel-watch.js';
import type { Visit } from './visit.js';

/** The tournament in play, or the next one. Entrants enter from a browser. */
export function watchClub(visit: Visit<'club'>): Promise<void> {
  const { room } = visit;
  return printTranscript(visit, () => ({
    ...room.state.play,
    roster: rosterOf(room.state.play, room.names),
    identity: room.state.play.deployed,
  }));
}
