import type { z } from 'zod';
import type { Fold, Summary } from '../shared/room/game.js';
import type { Schemas } from '../shared/room/schemas.js';
import { foldEvent, type RoomEvent, type RoomState } from '../shared/room/state.js';
import { clubFold } from './club/room/fold.js';
import type { clubSchemas } from './club/room/schemas.js';
import type { ClubState } from './club/room/state.js';
import { type DuelState, duelFold } from './duel/room/fold.js';
import type { duelSchemas } from './duel/room/schemas.js';
import type { LabyrinthState } from './labyrinth/room/fold.js';
import { labyrinthFold } from './labyrinth/room/fold.js';
import type { labyrinthSchemas } from './labyrinth/room/schemas.js';
import type { seasonSchemas } from './season/room/schemas.js';
import { type SeasonState, seasonFold } from './season/room/state.js';
import { tournamentFold } from './tournament/room/fold.js';
import type { tournamentSchemas } from './tournament/room/schemas.js';
import type { TournamentState } from './tournament/room/state.js';

// The bundled games as clients know them: apart from index.ts, so that a page loads no schemas and no computer player.

interface Types<State, Own extends Schemas> {
  state: State;
  event: z.infer<Own['event']>;
  setup: z.infer<Own['setup']>;
  request: z.input<Own['request']>;
  command: z.input<Own['command']>;
}

declare module '../shared/game.js' {
  interface KnownGames {
    duel: Types<DuelState, typeof duelSchemas>;
    club: Types<ClubState, typeof clubSchemas>;
    labyrinth: Types<LabyrinthState, typeof labyrinthSchemas>;
    tournament: Types<TournamentState, typeof tournamentSchemas>;
    season: Types<SeasonState, typeof seasonSchemas>;
  }
}

export const BUNDLED_FOLDS: Readonly<Record<string, Fold>> = {
  duel: duelFold,
  club: clubFold,
  labyrinth: labyrinthFold,
  tournament: tournamentFold,
  season: seasonFold,
};

function foldOf(game = ''): Fold {
  const fold = BUNDLED_FOLDS[game];
  if (!fold) throw new Error(game ? `${game} is not a bundled game` : `A room's log begins with "created"`);
  return fold;
}

/** A bundled game's state is this, folded over its room's log from null. */
export function applyEvent(state: RoomState | null, event: RoomEvent): RoomState {
  return foldEvent(foldOf(event.type === 'created' ? event.game : state?.game), state, event);
}

export function summaryOf({ game, play }: RoomState): Summary {
  return foldOf(game).summary(play);
}
