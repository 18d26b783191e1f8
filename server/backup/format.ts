import { z } from 'zod';
import { personIdSchema, sealSchema } from '../../shared/room/schemas.js';
import { BACKUP_FORMAT } from '../base/settings.js';
import { progressSchema } from '../people/profiles.js';
import type { Entry } from '../store/store.js';

// A backup is JSON lines: a header, a line for each person and then each room, and a count that shows the file is whole.

export const BACKUP_VERSION = 3;

export const headerSchema = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int() });

const entrySchema = z.object({
  event: z.looseObject({ type: z.string(), at: z.int() }),
  seal: sealSchema.optional(),
  notes: z
    .object({
      users: z.record(z.string(), z.string()).optional(),
      effects: z
        .array(z.looseObject({ key: z.string(), type: z.enum(['tell_room', 'record_result', 'rate_game']) }))
        .optional(),
    })
    .optional(),
  receipt: z.string().optional(),
});

export const roomLineSchema = z.object({
  code: z.string().regex(/^[A-Z0-9]{1,32}$/),
  receipt: z.string().nullable(),
  /** How long the room had been served since its last event. Its timers carry on from there. */
  servedMs: z.int().min(0),
  /** For an import that doesn't have the room's game, and so can't tell. */
  isTimed: z.boolean().optional(),
  names: z.record(z.string(), z.string()),
  entries: z.array(entrySchema).min(1),
});
export type RoomLine = Omit<z.infer<typeof roomLineSchema>, 'entries'> & { entries: Entry[] };

const timeSchema = z.int().min(0);
const keySchema = z.string().regex(/^[\w-]{22,43}$/);
const textSchema = z.string().regex(/^\P{Cc}{0,200}$/u);

export const personLineSchema = z.object({
  person: personIdSchema,
  access: z.object({
    devices: z.array(z.object({ id: keySchema, label: textSchema, addedAt: timeSchema.nullable() })),
    recovery: z.object({ digest: keySchema, madeAt: timeSchema }).nullable(),
  }),
  accessAt: timeSchema,
  progress: progressSchema,
  name: textSchema.nullable().default(null),
  forgottenAt: timeSchema,
  keys: z.array(keySchema),
  feats: z.array(z.object({ game: textSchema, feat: z.string(), at: timeSchema })),
  /** The oldest first. */
  ratings: z.array(
    z.object({
      room: roomLineSchema.shape.code,
      // Format 2 has none. The import corrects it from the room, if that is in the backup.
      game: textSchema.default('labyrinth'),
      gameNumber: z.int32(),
      at: timeSchema,
      value: z.number(),
      deviation: z.number().positive(),
      volatility: z.number().positive(),
    }),
  ),
});
export type PersonLine = z.infer<typeof personLineSchema>;

export const trailerSchema = z.strictObject({ rooms: z.int(), people: z.int().optional() });
