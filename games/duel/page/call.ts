import type { Call } from 'duelhall/view';
import type { Pace } from '../room/pace.js';
import { duelWords as words } from '../words/en/duel.js';

export function call({ state }: { state: { play: Pace } }): Call | null {
  if (state.play.phase === 'running') return { words: words.calls.running };
  return state.play.phase === 'paused' ? { words: words.calls.paused } : null;
}
