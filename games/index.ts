import type { Game } from '../shared/room/define-game.js';
import { club } from './club/room/referee.js';
import {
  clubCommandSchema,
  clubEventSchema,
  clubRequestSchema,
  clubSetupSchema,
} from './club/room/schemas.js';
import { duel } from './duel/room/referee.js';
import {
  duelCommandSchema,
  duelEventSchema,
  duelRequestSchema,
  duelSetupSchema,
} from './duel/room/schemas.js';
import { labyrinth } from './labyrinth/room/referee.js';
import {
  labyrinthCommandSchema,
  labyrinthEventSchema,
  labyrinthRequestSchema,
  labyrinthSetupSchema,
} from './labyrinth/room/schemas.js';
import { season } from './season/room/referee.js';
import {
  seasonCommandSchema,
  seasonEventSchema,
  seasonRequestSchema,
  seasonSetupSchema,
} from './season/room/schemas.js';
import { tournament } from './tournament/room/referee.js';
import {
  tournamentCommandSchema,
  tournamentEventSchema,
  tournamentRequestSchema,
  tournamentSetupSchema,
} from './tournament/room/schemas.js';

export const BUNDLED_GAMES: readonly Game[] = [duel, club, labyrinth, tournament, season];

export const GAME_SCHEMAS = {
  duel: {
    request: duelRequestSchema,
    setup: duelSetupSchema,
    command: duelCommandSchema,
    event: duelEventSchema,
  },
  club: {
    request: clubRequestSchema,
    setup: clubSetupSchema,
    command: clubCommandSchema,
    event: clubEventSchema,
  },
  labyrinth: {
    request: labyrinthRequestSchema,
    setup: labyrinthSetupSchema,
    command: labyrinthCommandSchema,
    event: labyrinthEventSchema,
  },
  tournament: {
    request: tournamentRequestSchema,
    setup: tournamentSetupSchema,
    command: tournamentCommandSchema,
    event: tournamentEventSchema,
  },
  season: {
    request: seasonRequestSchema,
    setup: seasonSetupSchema,
    command: seasonCommandSchema,
    event: seasonEventSchema,
  },
};
