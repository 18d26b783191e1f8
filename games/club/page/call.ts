import type { LiveRoom } from 'duelhall/client';
import { frameWords } from 'duelhall/kit';
import type { Call } from 'duelhall/view';
import { call as tournamentCall } from '../../duel/page/call.js';
import { deployerOf, expectedRevealAt } from '../room/state.js';

export function call(room: LiveRoom<'club'>): Call | null {
  const { play } = room.state;
  if (play.stage !== 'deployment') return tournamentCall(room);
  return {
    words: deployerOf(play, room.you) ? frameWords.calls.deploy : frameWords.calls.deploying,
    until: expectedRevealAt(play, room.presence.away),
  };
}
