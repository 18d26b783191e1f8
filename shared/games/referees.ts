import type { z } from 'zod';
import type { Referee } from '../room/referee.js';
import { clubReferee } from './club/room/referee.js';
import {
  clubCommandSchema,
  clubEventSchema,
  clubRequestSchema,
  clubSetupSchema,
} from './club/room/schemas.js';
import { duelReferee } from './duel/room/referee.js';
import {
  duelCommandSchema,
  duelEventSchema,
  duelRequestSchema,
  duelSetupSchema,
} from './duel/room/schemas.js';
import type { EventOf, GameName } from './folds.js';
import { labyrinthReferee } from './labyrinth/room/referee.js';
import {
  labyrinthCommandSchema,
  labyrinthEventSchema,
  labyrinthRequestSchema,
  labyrinthSetupSchema,
} from './labyrinth/room/schemas.js';

export type AnyReferee = Referee<unknown, EventOf<GameName>, unknown, unknown, unknown, unknown>;

// Apart from folds.ts, so that the page loads neither the schemas nor the computer players.
export const REFEREES: Record<GameName, AnyReferee> = {
  duel: duelReferee,
  club: clubReferee,
  labyrinth: labyrinthReferee,
};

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
} satisfies Record<GameName, Record<string, z.ZodType>>;

export type RequestOf<Game extends GameName> = z.input<(typeof GAME_SCHEMAS)[Game]['request']>;
export type CommandOf<Game extends GameName> = z.input<(typeof GAME_SCHEMAS)[Game]['command']>;
