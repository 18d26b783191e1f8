import { z } from 'zod';
import { moveLimitsSchema } from '../../../room/match.js';
import { personIdSchema } from '../../../room/schemas.js';
import { SIDES, TILES } from '../board.js';
import { LEVELS } from '../computer/levels.js';

const sideSchema = z.enum(SIDES);
const levelSchema = z.enum(LEVELS);
const tileSchema = z.enum(TILES);

const offerSchema = z.enum(['draw', 'takeback', 'rematch']);
export type Offer = z.infer<typeof offerSchema>;

const timeControlSchema = z.object({
  baseMs: z
    .int()
    .min(1000)
    .max(3 * 60 * 60_000),
  incrementMs: z.int().min(0).max(180_000).default(0),
});
export type TimeControl = z.infer<typeof timeControlSchema>;

const seatSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('open') }),
  z.object({ kind: z.literal('person'), person: personIdSchema }),
  z.object({
    kind: z.literal('computer'),
    level: levelSchema,
    standsInFor: personIdSchema.optional(),
    /** Nobody can take it but the one whom it stands in for. */
    kept: z.boolean().optional(),
    /** In a tournament's game, whose name it goes by. */
    entrant: personIdSchema.optional(),
  }),
]);
export type Seat = z.infer<typeof seatSchema>;

/** Why a program gave up, such as `time`, `crash` or `bad_answer`. It is a word, since a log holds no free text. */
const faultSchema = z.string().regex(/^[a-z_]{1,20}$/, 'expected up to 20 small letters or underscores');

const resultSchema = z.object({
  winner: sideSchema.nullable(),
  reason: z.enum([
    'path',
    'surrender',
    'time',
    'abandoned',
    'agreement',
    'repetition',
    'length',
    'no_show',
    'ruling',
    'called_off',
  ]),
  /** The winner's lane, when the reason is a path. */
  lane: z.int().optional(),
  fault: faultSchema.optional(),
});
export type Result = z.infer<typeof resultSchema>;

export const labyrinthRequestSchema = z.object({
  board: z.string().optional(),
  opponent: z.enum(['human', ...LEVELS]),
  side: z.enum([...SIDES, 'lot']).default('red'),
  clock: timeControlSchema.nullish(),
});
export type LabyrinthRequest = z.infer<typeof labyrinthRequestSchema>;

export const labyrinthSetupSchema = z.object({
  board: z.object({ size: z.int(), cells: z.string(), owners: z.string() }),
  seats: z.object({ red: seatSchema, blue: seatSchema }),
  clock: timeControlSchema.nullable(),
  match: moveLimitsSchema.optional(),
});
export type LabyrinthSetup = z.infer<typeof labyrinthSetupSchema>;

const epoch = z.int().min(0).optional();

export const labyrinthCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sit'), side: sideSchema, epoch }),
  z.object({ type: z.literal('push'), ply: z.int().min(0), lane: z.int(), tile: tileSchema, epoch }),
  z.object({ type: z.literal('surrender'), fault: faultSchema.optional(), epoch }),
  z.object({
    type: z.literal('seat_computer'),
    side: sideSchema,
    level: levelSchema.default('random'),
    keep: z.boolean().optional(),
    epoch,
  }),
  z.object({ type: z.literal('free_seat'), side: sideSchema, epoch }),
  z.object({ type: z.literal('close_computer_seat'), closed: z.boolean(), epoch }),
  z.object({ type: z.literal('offer'), offer: offerSchema, epoch }),
  z.object({ type: z.literal('accept'), offer: offerSchema, epoch }),
  z.object({ type: z.literal('decline'), offer: offerSchema, epoch }),
  z.object({ type: z.literal('claim_win'), epoch }),
]);
export type LabyrinthCommand = z.infer<typeof labyrinthCommandSchema>;
export type CommandNamed<Type> = Extract<LabyrinthCommand, { type: Type }>;

export const labyrinthEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('seated'), side: sideSchema, seat: seatSchema }),
  z.object({ type: z.literal('computer_seat_closed'), closed: z.boolean() }),
  z.object({
    type: z.literal('pushed'),
    ply: z.int(),
    side: sideSchema,
    lane: z.int(),
    tile: tileSchema,
    forfeited: z.boolean(),
  }),
  z.object({ type: z.literal('ended'), ...resultSchema.shape }),
  z.object({ type: z.literal('offered'), side: sideSchema, offer: offerSchema }),
  z.object({ type: z.literal('declined'), side: sideSchema, offer: offerSchema }),
  z.object({
    type: z.literal('took_back'),
    plies: z.int(),
    leftMs: z.object({ red: z.number(), blue: z.number() }).optional(),
  }),
  z.object({ type: z.literal('rematched') }),
]);
export type LabyrinthEvent = z.infer<typeof labyrinthEventSchema>;
