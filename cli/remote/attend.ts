import { UserError } from '../../server/errors.js';
import type { GameName } from '../../shared/room/game.js';
import { printable } from '../../shared/text/printable.js';
import { attendLabyrinth } from './attend-labyrinth.js';
import { type Identity, type Visit, visitRoom } from './visit.js';
import { watchClub, watchDuel } from './watch-duel.js';
import { watchTournament } from './watch-tournament.js';

export interface JoinOptions extends Identity {
  watch?: boolean;
  rematch?: boolean;
}

/** Follows one game to its end. */
type Attendant<Game extends GameName> = (visit: Visit<Game>, options: JoinOptions) => Promise<void>;

const ATTENDANTS: { [Game in GameName]: Attendant<Game> } = {
  duel: watchDuel,
  club: watchClub,
  labyrinth: attendLabyrinth,
  tournament: watchTournament,
};

export function attend(url: string, options: JoinOptions): Promise<void> {
  return visitRoom(url, options, (visit) => {
    const { game } = visit.room.state;
    if (!Object.hasOwn(ATTENDANTS, game))
      throw new UserError(`Room ${visit.room.code} plays ${printable(game)}, which only a browser can show.`);
    return (ATTENDANTS[game] as Attendant<GameName>)(visit, options);
  });
}
