import type {} from '../../../games/folds.js';
import type { Fold, GameName } from '../../../shared/room/game.js';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { sittingPath } from '../links.js';
import type { GamePage } from '../room/view.js';
import { lazy } from '../ui/lazy.js';

type Parts<Game extends GameName> = Required<Pick<GamePage<Game>, 'View' | 'Rules' | 'Projector' | 'call'>> &
  Pick<GamePage<Game>, 'termsOf' | 'fixesName'>;
type BundledPage<Game extends GameName> = GamePage<Game> & { fetchFold(): Promise<Fold> };

/** A room's page fetches only its own game. */
function fetched<Game extends GameName>(
  fetchParts: () => Promise<Parts<Game> & { fold: Fold }>,
): Omit<BundledPage<Game>, 'title'> {
  let parts: (Parts<Game> & { fold: Fold }) | undefined;
  async function load(): Promise<NonNullable<typeof parts>> {
    parts = await fetchParts();
    return parts;
  }
  return {
    preload: load,
    fetchFold: async () => (await load()).fold,
    View: lazy(async () => (await load()).View),
    Rules: lazy(async () => (await load()).Rules),
    Projector: lazy(async () => (await load()).Projector),
    call: (room) => parts?.call(room) ?? null,
    termsOf: (room, made) => parts?.termsOf?.(room, made),
    fixesName: (room) => parts?.fixesName?.(room),
  };
}

/** The page's list of the bundled games, which main.tsx hands to the frame. */
export const BUNDLED_PAGES: { [Game in GameName]: BundledPage<Game> } = {
  duel: {
    title: words.games.duel,
    ...fetched(() => import('../../../games/duel/page/view.js')),
  },
  club: {
    title: words.games.club,
    ...fetched(() => import('../../../games/club/page/view.js')),
  },
  labyrinth: {
    title: words.games.labyrinth,
    ...fetched(() => import('../../../games/labyrinth/page/view.js')),
    Miniature: lazy(async () => (await import('../../../games/labyrinth/page/miniature.js')).Miniature),
    joinPath: sittingPath,
  },
  tournament: {
    title: words.games.tournament,
    ...fetched(() => import('../../../games/tournament/page/view.js')),
    Escort: lazy(async () => (await import('../../../games/tournament/page/escort.js')).Escort),
  },
};
