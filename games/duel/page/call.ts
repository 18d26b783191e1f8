import { frameWords } from 'duelhall/kit';
import type { Call } from 'duelhall/view';
import type { Pace } from '../room/pace.js';

export function call({ state }: { state: { play: Pace } }): Call | null {
  if (state.play.phase === 'running') return { words: frameWords.calls.tournament };
  return state.play.phase === 'paused' ? { words: frameWords.calls.paused } : null;
}
