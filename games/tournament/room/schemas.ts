import {
  doorCommandSchema,
  doorEventSchema,
  nameSchema,
  namingSchema,
  personIdSchema,
  z,
} from 'duelhall/game';
import { firstMoveMsSchema, memberCodeSchema, seasonEntryEventSchema, titleSchema } from 'duelhall/kit';
import { FORMATS, MAX_ENTRANTS, RESULTS } from '../games.js';

const resultSchema = z.enum(RESULTS);

const statusSchema = z.enum([
  'in',
  // For the next round only.
  'resting',
  // Didn't come to a game, and hasn't said since that they are back.
  'absent',
  'withdrawn',
  'removed',
]);
export type EntrantStatus = z.infer<typeof statusSchema>;

const endingSchema = z.enum(['complete', 'no_pairings', 'too_few', 'ended_by_host']);
export type Ending = z.infer<typeof endingSchema>;

const timeSchema = z
  .union([z.number(), z.iso.datetime({ offset: true }).transform(Date.parse)], {
    error: 'expected milliseconds since 1970, or an ISO 8601 time with its zone',
  })
  .pipe(z.int().min(0).max(Date.UTC(9999, 0)));

const fieldsSchema = z.object({
  format: z.enum(FORMATS),
  title: titleSchema.optional(),
  startsAt: timeSchema.optional(),
  each: z.looseObject({ game: z.string() }).default({ game: 'labyrinth' }),
  rounds: z.int().min(1).max(MAX_ENTRANTS).optional(),
  durationMs: z
    .int()
    .min(100)
    .max(24 * 60 * 60_000)
    .optional(),
  finals: z.literal([2, 4, 8]).optional(),
  thirdPlace: z.boolean().optional(),
  breakMs: z
    .int()
    .min(0)
    .max(24 * 60 * 60_000)
    .default(20_000),
  firstMoveMs: firstMoveMsSchema,
  rated: z.boolean().default(false),
  naming: namingSchema.optional(),
  season: z.string().max(200).optional(),
});

const requestSchema = fieldsSchema
  .refine(({ format, durationMs }) => format !== 'rolling' || durationMs, {
    path: ['durationMs'],
    error: 'a rolling tournament needs its length',
  })
  .refine(({ format, finals }) => format !== 'knockout' || !finals, {
    path: ['finals'],
    error: 'finals follow a Swiss, a round robin or a rolling tournament',
  });
export type TournamentRequest = z.infer<typeof requestSchema>;

const setupSchema = fieldsSchema.extend({
  /** Of the game that is played. */
  title: z.string(),
  /** The request's `title`. */
  eventTitle: z.string().optional(),
  startsAt: z.int().optional(),
  /** A round robin that was made without this tiebreak is never ranked by it. */
  headToHead: z.literal(true).optional(),
  levels: z.array(z.string()),
});
export type TournamentSetup = z.infer<typeof setupSchema>;

const entrant = z.int();
/** An index into the state's games. */
const game = z.int().min(0);

const ownCommandSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('enter'),
    name: nameSchema.optional(),
    code: memberCodeSchema.optional(),
    bot: z.boolean().optional(),
  }),
  z.object({ type: z.literal('withdraw') }),
  z.object({ type: z.literal('sit_out') }),
  z.object({ type: z.literal('come_back') }),
  z.object({
    type: z.literal('seed'),
    order: z
      .array(entrant)
      .refine((order) => new Set(order).size === order.length, 'expected each entrant only once'),
  }),
  z.object({ type: z.literal('seed_by'), by: z.enum(['season', 'rating']) }),
  z.object({ type: z.literal('deal_teams'), teams: z.array(nameSchema).max(MAX_ENTRANTS) }),
  z.object({ type: z.literal('set_team'), entrant, team: nameSchema.nullable() }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('skip_break'), games: z.int() }),
  z.object({ type: z.literal('set_paused'), paused: z.boolean() }),
  z.object({ type: z.literal('add_computer'), level: z.string(), name: nameSchema.optional() }),
  z.object({ type: z.literal('rename_entrant'), entrant, name: nameSchema }),
  z.object({ type: z.literal('remove_entrant'), entrant }),
  z.object({ type: z.literal('rule'), game, result: resultSchema }),
  z.object({ type: z.literal('end') }),
]);
export type TournamentCommand = z.infer<typeof ownCommandSchema>;
export type CommandNamed<Type> = Extract<TournamentCommand, { type: Type }>;

const placingSchema = z.object({
  entrant,
  points: z.number(),
  buchholz: z.number(),
  sonnebornBerger: z.number(),
  rank: z.int(),
});
export type Placing = z.infer<typeof placingSchema>;

/** The final standings. They go with the tournament's end, and with any later event that changes them. */
const standings = z.array(placingSchema).optional();

const ownEventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('entered'),
    entrant,
    person: personIdSchema,
    /** The level, for a computer player. */
    computer: z.string().optional(),
    bot: z.literal(true).optional(),
  }),
  z.object({ type: z.literal('status_set'), entrant, status: statusSchema, standings }),
  z.object({ type: z.literal('entrant_renamed'), entrant }),
  z.object({ type: z.literal('seeded'), order: z.array(entrant) }),
  z.object({ type: z.literal('teams_set'), teams: z.record(z.string(), z.string().nullable()) }),
  z.object({ type: z.literal('start_due') }),
  z.object({ type: z.literal('started'), lineup: z.array(entrant), rounds: z.int().nullable() }),
  z.object({ type: z.literal('time_up') }),
  z.object({ type: z.literal('finals_began'), lineup: z.array(entrant), rounds: z.int() }),
  z.object({
    type: z.literal('break_set'),
    ms: z.int(),
    paused: z.boolean(),
    skipped: z.literal(true).optional(),
  }),
  z.object({
    type: z.literal('paired'),
    round: z.int(),
    pairings: z.array(
      z.object({
        red: entrant,
        blue: entrant.nullable(),
        leg: z.int().optional(),
        forThird: z.literal(true).optional(),
        round: z.int().optional(),
        walkover: resultSchema.optional(),
      }),
    ),
  }),
  z.object({ type: z.literal('reported'), game, room: z.string(), result: resultSchema, reason: z.string() }),
  z.object({ type: z.literal('ruled'), game, result: resultSchema, standings }),
  z.object({ type: z.literal('finished'), ending: endingSchema, standings }),
]);
export type TournamentEvent = z.infer<typeof ownEventSchema>;

export const tournamentSchemas = {
  request: requestSchema,
  setup: setupSchema,
  command: z.discriminatedUnion('type', [...ownCommandSchema.options, ...doorCommandSchema.options]),
  event: z.discriminatedUnion('type', [
    ...ownEventSchema.options,
    ...doorEventSchema.options,
    ...seasonEntryEventSchema.options,
  ]),
};
