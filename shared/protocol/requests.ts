import { z } from 'zod';
import type { CommandOf, GameName, RequestOf } from '../room/game.js';
import { cleanName } from '../room/people.js';
import { type roomCommandSchema, secretSchema } from '../room/schemas.js';
import { REACTIONS } from './messages.js';

const roomSchema = z.string().max(200);
const idSchema = z.string().min(1).max(64);
const ownNameSchema = z.string().transform(cleanName);

export const authSchema = z.object({
  token: secretSchema.nullish(),
  name: ownNameSchema.nullish(),
  display: z.boolean().optional().catch(undefined),
});

// The loose schemas check what all games share. The game's own schema checks the rest.
export const REQUEST_SCHEMAS = {
  'room:create': z.looseObject({
    game: z.string(),
    id: idSchema.optional(),
    listed: z.boolean().default(false),
  }),
  'room:join': z.object({
    room: roomSchema,
    since: z.int().min(0).optional(),
    at: z.number().optional(),
    folds: z.array(z.string()).optional().catch(undefined),
    version: z.string().optional().catch(undefined),
  }),
  'room:leave': z.object({ room: roomSchema }),
  'room:command': z.looseObject({ room: roomSchema, id: idSchema, type: z.string() }),
  'room:react': z.object({ room: roomSchema, reaction: z.enum(REACTIONS) }),
  'room:delete': z.object({ room: roomSchema }),
  'lobby:watch': z.object({ watch: z.boolean().default(true) }),
  'pair:seek': z.object({
    game: z.string().max(40),
    clock: z
      .object({ baseMs: z.int(), incrementMs: z.int().default(0) })
      .nullable()
      .default(null),
  }),
  'pair:cancel': z.object({}).optional(),
  'clock:now': z.object({}),
  'person:name': z.object({ name: ownNameSchema }),
};

export type RequestName = keyof typeof REQUEST_SCHEMAS;
export type CheckedRequest<Name extends RequestName> = z.output<(typeof REQUEST_SCHEMAS)[Name]>;

export type CreateRequest<Game extends GameName = GameName> = {
  [Name in Game]: { game: Name; id?: string; listed?: boolean; hostPassword?: string } & RequestOf<Name>;
}[Game];

export type Command<Game extends GameName = GameName> = z.input<typeof roomCommandSchema> | CommandOf<Game>;

/** The payload of each request, as a client sends it. */
export type Requests = {
  [Name in Exclude<RequestName, 'room:create' | 'room:command'>]: z.input<(typeof REQUEST_SCHEMAS)[Name]>;
} & {
  'room:create': CreateRequest;
  'room:command': { room: string; id: string } & Command;
};
