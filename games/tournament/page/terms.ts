import type { Terms } from 'duelhall/view';
import { SCORES } from '../games.js';
import { DECIDER } from '../schedules.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { entrantName, type Tournament, verdictOn } from './wording.js';

export function termsOf(room: Tournament, made: string): Terms | undefined {
  const match = room.state.play.games.findLast((game) => game.room === made);
  if (match?.result && match.reason === 'ruling')
    return { note: words.games.ruled({ verdict: verdictOn(room, match) }), ruling: SCORES[match.result] };
  if (match?.leg === DECIDER)
    return { note: words.games.decider({ name: entrantName(room, match.blue) }), isDecider: true };
  return undefined;
}
