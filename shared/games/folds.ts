import type { Fold } from '../room/game.js';
import { clubFold } from './club/room/fold.js';
import { duelFold } from './duel/room/fold.js';
import { labyrinthFold } from './labyrinth/room/fold.js';

export const FOLDS = { duel: duelFold, club: clubFold, labyrinth: labyrinthFold };

export type GameName = keyof typeof FOLDS;

type Parts<Game extends GameName> =
  (typeof FOLDS)[Game] extends Fold<infer State, infer Event, infer Setup>
    ? { state: State; event: Event; setup: Setup }
    : never;

export type StateOf<Game extends GameName> = Parts<Game>['state'];
export type EventOf<Game extends GameName> = { [Name in Game]: Parts<Name>['event'] }[Game];
export type SetupOf<Game extends GameName> = Parts<Game>['setup'];

/** For code that serves every game alike. */
export function foldOf(game: GameName): Fold<unknown, unknown, unknown> {
  return FOLDS[game];
}
