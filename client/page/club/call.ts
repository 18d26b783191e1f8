import { deployerOf, expectedRevealAt } from '../../../shared/games/club/room/state.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import type { LiveRoom } from '../../live-room.js';
import { call as tournamentCall } from '../duel/call.js';
import type { Call } from '../room/view.js';

export function call(room: LiveRoom<'club'>): Call | null {
  const { play } = room.state;
  if (play.stage !== 'deployment') return tournamentCall(room);
  return {
    words: deployerOf(play, room.you) ? frameWords.calls.deploy : frameWords.calls.deploying,
    until: expectedRevealAt(play, room.presence.away),
  };
}
