import { z } from 'zod';
import { moveLimitsSchema } from '../room/match.js';
import { personIdSchema } from '../room/schemas.js';
import { LEVELS, OFFERS } from './state.js';

export const levelSchema = z.enum(LEVELS);
const offerSchema = z.enum(OFFERS);

export const timeControlSchema = z.object({
  baseMs: z
    .int()
    .min(1000)
    .max(3 * 60 * 60_000),
  incrementMs: z.int().min(0).max(180_000).default(0),
});

export const seatSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('open') }),
  z.object({ kind: z.literal('person'), person: personIdSchema }),
  z.object({
    kind: z.literal('computer'),
    level: levelSchema,
    standsInFor: personIdSchema.optional(),
    kept: z.boolean().optional(),
    entrant: personIdSchema.optional(),
  }),
]);

export const outcomeSchema = z.looseObject({
  reason: z.string(),
  sides: z.array(z.looseObject({ person: personIdSchema.nullable(), score: z.number() })),
  absent: z.array(personIdSchema).optional(),
});

/** Why a program gave up, such as `time`, `crash` or `bad_answer`. It is a word, since a log holds no free text. */
const faultSchema = z.string().regex(/^[a-z_]{1,20}$/, 'expected up to 20 small letters or underscores');

/** A command that names it is refused after a takeback or a rematch. */
export const epochSchema = z.int().min(0).optional();

/** The fields of the table's setup, commands and events, for a game whose sides fit `side`. */
// biome-ignore lint/nursery/useExplicitReturnType: the schemas are the type
export function tableSchemas<Side extends z.ZodType<string>>(side: Side) {
  const epoch = epochSchema;
  const offer = { offer: offerSchema, epoch };
  return {
    setup: {
      seats: z.record(side, seatSchema),
      clock: timeControlSchema.nullable(),
      match: moveLimitsSchema.optional(),
    },
    commands: [
      z.object({ type: z.literal('sit'), side: side.optional(), epoch }),
      z.object({ type: z.literal('surrender'), fault: faultSchema.optional(), epoch }),
      z.object({
        type: z.literal('seat_computer'),
        side,
        level: levelSchema.default('random'),
        keep: z.boolean().optional(),
        epoch,
      }),
      z.object({ type: z.literal('free_seat'), side, epoch }),
      z.object({ type: z.literal('close_computer_seat'), closed: z.boolean(), epoch }),
      z.object({ type: z.literal('offer'), ...offer }),
      z.object({ type: z.literal('accept'), ...offer }),
      z.object({ type: z.literal('decline'), ...offer }),
      z.object({ type: z.literal('claim_win'), epoch }),
    ],
    result: { winner: side.nullable(), reason: z.string(), fault: faultSchema.optional() },
    /** All but `ended`, whose fields are the `result` and any of the game's own. */
    events: [
      z.object({ type: z.literal('seated'), side, seat: seatSchema }),
      z.object({ type: z.literal('computer_seat_closed'), closed: z.boolean() }),
      z.object({ type: z.literal('offered'), side, offer: offerSchema }),
      z.object({ type: z.literal('declined'), side, offer: offerSchema }),
      z.object({
        type: z.literal('took_back'),
        plies: z.int(),
        leftMs: z.record(side, z.number()).optional(),
      }),
      z.object({ type: z.literal('rematched') }),
    ],
  } as const;
}

export type TableCommand =
  | z.infer<ReturnType<typeof tableSchemas<z.ZodString>>['commands'][number]>
  | { type: 'start'; epoch?: number };
