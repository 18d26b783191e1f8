import type { ComponentType } from 'preact';
import type { GameName } from '../../../shared/games/folds.js';
import { lazy } from '../ui/lazy.js';
import type { ViewProps } from './view.js';

interface GameView<Game extends GameName> {
  View: ComponentType<ViewProps<Game>>;
  /** A button that opens the rules. */
  Rules: ComponentType;
}

/** A room's page fetches only its own game. */
function fetched<Game extends GameName>(load: () => Promise<GameView<Game>>): GameView<Game> {
  return { View: lazy(async () => (await load()).View), Rules: lazy(async () => (await load()).Rules) };
}

export const GAME_VIEWS: { [Game in GameName]: GameView<Game> } = {
  duel: fetched(() => import('../duel/view.js')),
  labyrinth: fetched(() => import('../labyrinth/view.js')),
};
