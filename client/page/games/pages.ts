import { deployerOf, expectedRevealAt } from '../../../shared/games/club/room/state.js';
import type { Pace } from '../../../shared/games/duel/room/pace.js';
import { flagFallsAt, moveDueAt } from '../../../shared/games/labyrinth/room/clock.js';
import { isTurnOf, sideOf } from '../../../shared/games/labyrinth/room/state.js';
import type { GameName } from '../../../shared/room/game.js';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { sittingPath } from '../links.js';
import type { Call, GamePage } from '../room/view.js';
import { lazy } from '../ui/lazy.js';

type Parts<Game extends GameName> = Required<Pick<GamePage<Game>, 'View' | 'Rules'>>;

/** A room's page fetches only its own game. */
function fetched<Game extends GameName>(
  load: () => Promise<Parts<Game>>,
): Parts<Game> & { preload(): unknown } {
  return {
    preload: load,
    View: lazy(async () => (await load()).View),
    Rules: lazy(async () => (await load()).Rules),
  };
}

function tournamentCall({ phase }: Pace): Call | null {
  if (phase === 'running') return { words: words.calls.tournament };
  return phase === 'paused' ? { words: words.calls.paused } : null;
}

/** The page's list of the bundled games, which main.tsx hands to the frame. */
export const BUNDLED_PAGES: { [Game in GameName]: GamePage<Game> } = {
  duel: {
    title: words.games.duel,
    ...fetched(() => import('../duel/view.js')),
    Projector: lazy(async () => (await import('../duel/projector.js')).Projector),
    call: ({ state }) => tournamentCall(state.play),
  },
  club: {
    title: words.games.club,
    ...fetched(() => import('../club/view.js')),
    Projector: lazy(async () => (await import('../club/projector.js')).Projector),
    call({ state: { play }, you, presence }): Call | null {
      if (play.stage === 'deployment')
        return {
          words: deployerOf(play, you) ? words.calls.deploy : words.calls.deploying,
          until: expectedRevealAt(play, presence.away),
        };
      return tournamentCall(play);
    },
  },
  labyrinth: {
    title: words.games.labyrinth,
    ...fetched(() => import('../labyrinth/view.js')),
    Projector: lazy(async () => (await import('../labyrinth/projector.js')).Projector),
    Miniature: lazy(async () => (await import('../labyrinth/miniature.js')).Miniature),
    call({ state: { play }, you }): Call | null {
      const side = sideOf(play, you);
      const hasOffer = side && play.offer && play.offer.side !== side;
      if (isTurnOf(play, you))
        return {
          words: hasOffer ? words.calls.turnAndOffer : words.calls.yourTurn,
          until: flagFallsAt(play) ?? moveDueAt(play),
        };
      return hasOffer ? { words: words.calls.offer } : null;
    },
    joinPath: sittingPath,
  },
  tournament: {
    title: words.games.tournament,
    ...fetched(() => import('../tournament/view.js')),
    Projector: lazy(async () => (await import('../tournament/projector.js')).Projector),
    Escort: lazy(async () => (await import('../tournament/escort.js')).Escort),
    call: () => null,
  },
};
