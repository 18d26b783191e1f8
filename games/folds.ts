import type { z } from 'zod';
import type { DoorEvent } from '../shared/room/door.js';
import type { Fold, Summary } from '../shared/room/game.js';
import type { SeasonEntryEvent } from '../shared/room/season.js';
import { foldEvent, type RoomEvent, type RoomState } from '../shared/room/state.js';
import { clubFold } from './club/room/fold.js';
import type * as club from './club/room/schemas.js';
import type { ClubState } from './club/room/state.js';
import { type DuelState, duelFold } from './duel/room/fold.js';
import type * as duel from './duel/room/schemas.js';
import type { LabyrinthState } from './labyrinth/room/fold.js';
import { labyrinthFold } from './labyrinth/room/fold.js';
import type * as labyrinth from './labyrinth/room/schemas.js';
import type * as season from './season/room/schemas.js';
import { type SeasonState, seasonFold } from './season/room/state.js';
import { tournamentFold } from './tournament/room/fold.js';
import type * as tournament from './tournament/room/schemas.js';
import type { TournamentState } from './tournament/room/state.js';

// The bundled games as clients know them: apart from index.ts, so that a page loads no schemas and no computer player.

interface Types<State, Event, Setup, RequestSchema, CommandSchema> {
  state: State;
  event: Event;
  setup: Setup;
  request: z.input<RequestSchema>;
  command: z.input<CommandSchema>;
}

declare module '../shared/game.js' {
  interface KnownGames {
    duel: Types<
      DuelState,
      duel.DuelEvent,
      duel.DuelSetup,
      typeof duel.duelRequestSchema,
      typeof duel.duelCommandSchema
    >;
    club: Types<
      ClubState,
      club.ClubEvent | DoorEvent | SeasonEntryEvent,
      club.ClubSetup,
      typeof club.clubRequestSchema,
      typeof club.clubCommandSchema
    >;
    labyrinth: Types<
      LabyrinthState,
      labyrinth.LabyrinthEvent,
      labyrinth.LabyrinthSetup,
      typeof labyrinth.labyrinthRequestSchema,
      typeof labyrinth.labyrinthCommandSchema
    >;
    tournament: Types<
      TournamentState,
      tournament.TournamentEvent | DoorEvent | SeasonEntryEvent,
      tournament.TournamentSetup,
      typeof tournament.tournamentRequestSchema,
      typeof tournament.tournamentCommandSchema
    >;
    season: Types<
      SeasonState,
      season.SeasonEvent,
      season.SeasonSetup,
      typeof season.seasonRequestSchema,
      typeof season.seasonCommandSchema
    >;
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
