import { z } from 'zod';
import type { GameName } from '../games/folds.js';
import { GAME_SCHEMAS } from '../games/referees.js';
import { personIdSchema, roomEventSchema } from '../room/schemas.js';

function eventSchemaOf(game: GameName): z.ZodType {
  const { setup, event } = GAME_SCHEMAS[game];
  const created = z.object({
    type: z.literal('created'),
    game: z.literal(game),
    host: personIdSchema,
    listed: z.boolean(),
    setup,
  });
  return z.discriminatedUnion('type', [created, roomEventSchema, event]);
}

/** For each game: any event of one of its rooms, without its time. */
export const EVENT_SCHEMAS = Object.fromEntries(
  (Object.keys(GAME_SCHEMAS) as GameName[]).map((game) => [game, eventSchemaOf(game)]),
) as Record<GameName, z.ZodType>;
