import type { Game } from '../shared/room/define-game.js';
import { club } from './club/room/referee.js';
import { clubSchemas } from './club/room/schemas.js';
import { duel } from './duel/room/referee.js';
import { duelSchemas } from './duel/room/schemas.js';
import { labyrinth } from './labyrinth/room/referee.js';
import { labyrinthSchemas } from './labyrinth/room/schemas.js';
import { season } from './season/room/referee.js';
import { seasonSchemas } from './season/room/schemas.js';
import { tournament } from './tournament/room/referee.js';
import { tournamentSchemas } from './tournament/room/schemas.js';

export const BUNDLED_GAMES: readonly Game[] = [duel, club, labyrinth, tournament, season];

export const GAME_SCHEMAS = {
  duel: duelSchemas,
  club: clubSchemas,
  labyrinth: labyrinthSchemas,
  tournament: tournamentSchemas,
  season: seasonSchemas,
};
