import type { ComponentType } from 'preact';
import type { GameName } from '../../../shared/games/folds.js';
import { lazy } from '../ui/lazy.js';
import type { ViewProps } from './view.js';

export interface GameView<Game extends GameName> {
  View: ComponentType<ViewProps<Game>>;
  /** A button that opens the rules. */
  Rules: ComponentType;
  /** For a big screen, with no controls. */
  Projector?: ComponentType<ViewProps<Game>>;
}

/** A room's page fetches only its own game. */
function fetched<Game extends GameName>(load: () => Promise<GameView<Game>>): GameView<Game> {
  return { View: lazy(async () => (await load()).View), Rules: lazy(async () => (await load()).Rules) };
}

export const GAME_VIEWS: { [Game in GameName]: GameView<Game> } = {
  duel: {
    ...fetched(() => import('../duel/view.js')),
    Projector: lazy(async () => (await import('../duel/projector.js')).Projector),
  },
  club: {
    ...fetched(() => import('../club/view.js')),
    Projector: lazy(async () => (await import('../club/projector.js')).Projector),
  },
  labyrinth: fetched(() => import('../labyrinth/view.js')),
};
