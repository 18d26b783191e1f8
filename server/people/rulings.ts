import type { PastGame } from '../../shared/protocol/people.js';
import type { PersonId } from '../../shared/room/people.js';
import { RESULTS } from '../log/record-changes.js';
import type { RoomLog } from '../log/room-log.js';

// A host can rule on a game at any time, and again. So a ruling is read from the room that made the game, and not recorded.

type Scores = Record<PersonId, number>;

/** By the code of the game's room. */
export function rulingsIn({ game, state, names }: RoomLog): Record<string, Scores> {
  const file = game.downloads['rulings.json']?.render(state.play, names, undefined);
  return typeof file === 'string' ? JSON.parse(file) : {};
}

/** The rating stays as it was counted. */
export function asRuled(game: PastGame, person: PersonId, scores: Scores | undefined): PastGame {
  if (!scores) return game;
  if (!Object.values(scores).some(Boolean))
    return { ...game, result: null, calledOff: true, reason: 'called_off' };
  // One whose place has since passed to another device has no score here.
  return { ...game, result: RESULTS[scores[person] ?? -1] ?? null, calledOff: false, reason: 'ruling' };
}
