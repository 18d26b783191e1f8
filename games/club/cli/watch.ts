import type { Visit } from 'duelhall/terminal';
import { printTranscript } from '../../duel/cli/watch.js';
import { rosterOf } from '../room/state.js';

/** The tournament in play, or the next one. Entrants enter from a browser. */
export function watchClub(visit: Visit<'club'>): Promise<void> {
  const { room } = visit;
  return printTranscript(visit, () => ({
    ...room.state.play,
    roster: rosterOf(room.state.play, room.names),
    identity: room.state.play.deployed,
  }));
}
