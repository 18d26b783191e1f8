import type { Pace } from '../../../shared/games/duel/room/pace.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import type { Call } from '../room/view.js';

export function call({ state }: { state: { play: Pace } }): Call | null {
  if (state.play.phase === 'running') return { words: frameWords.calls.tournament };
  return state.play.phase === 'paused' ? { words: frameWords.calls.paused } : null;
}
