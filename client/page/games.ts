import { clubPage } from '../../games/club/page/index.js';
import { duelPage } from '../../games/duel/page/index.js';
import type {} from '../../games/folds.js';
import { labyrinthPage } from '../../games/labyrinth/page/index.js';
import { seasonPage } from '../../games/season/page/index.js';
import { tournamentPage } from '../../games/tournament/page/index.js';
import type { GameName } from '../../shared/room/game.js';
import type { BundledPage } from './room/view.js';

/** The page's one list of the bundled games, in the order of the home page. */
export const BUNDLED_PAGES: { [Game in GameName]: BundledPage<Game> } = {
  duel: duelPage,
  club: clubPage,
  labyrinth: labyrinthPage,
  tournament: tournamentPage,
  season: seasonPage,
};
