import { personIdSchema, z } from 'duelhall/game';
import { HOUSES } from '../dueler.js';
import { DEFAULT_TICK_MS, MAX_TICK_MS, MIN_TICK_MS } from './fold.js';

export const houseSchema = z.enum(HOUSES);
export const tickSchema = z.number().min(MIN_TICK_MS).max(MAX_TICK_MS).transform(Math.round);

/** Optional in every command: one that names an earlier game is refused. */
export const gameGuard = { gameNumber: z.int().optional() };

const rosterSchema = z.array(
  z.object({ name: z.string(), house: houseSchema, energy: z.int(), x: z.int(), y: z.int() }),
);

const turnSchema = z.object({
  dueler: z.int(),
  to: z.tuple([z.int(), z.int()]).nullable(),
  duels: z.array(z.tuple([z.int(), z.enum(['won', 'lost', 'tied'])])),
});

export const paceCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), ...gameGuard }),
  z.object({ type: z.literal('pause'), ...gameGuard }),
  z.object({ type: z.literal('step'), ...gameGuard }),
  z.object({ type: z.literal('finish_round'), ...gameGuard }),
  z.object({ type: z.literal('spotlight'), step: z.int().min(0).nullable(), ...gameGuard }),
  z.object({ type: z.literal('set_speed'), tickMs: tickSchema, ...gameGuard }),
]);
export type PaceCommand = z.infer<typeof paceCommandSchema>;

/** How many of the latest round's steps were on screen, if it was still playing out. */
const shown = z.int().optional();

export const paceEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('started') }),
  z.object({ type: z.literal('paused'), shown }),
  z.object({ type: z.literal('spotlit'), step: z.int().nullable() }),
  z.object({ type: z.literal('speed_set'), tickMs: z.number(), shown }),
  z.object({
    type: z.literal('round'),
    round: z.int(),
    turns: z.array(turnSchema),
    last: z.literal(true).optional(),
  }),
  z.object({ type: z.literal('finished'), points: z.record(houseSchema, z.int()) }),
]);
export type PaceEvent = z.infer<typeof paceEventSchema>;

export const predictCommandSchema = z.object({
  type: z.literal('predict'),
  house: houseSchema,
  ...gameGuard,
});

export const predictedEventSchema = z.object({
  type: z.literal('predicted'),
  person: personIdSchema,
  house: houseSchema,
});
export type PredictedEvent = z.infer<typeof predictedEventSchema>;

const requestSchema = z.object({
  roster: z.string(),
  tickMs: tickSchema.default(DEFAULT_TICK_MS),
});
export type DuelRequest = z.infer<typeof requestSchema>;

const setupSchema = z.object({ roster: rosterSchema, tickMs: z.number() });
export type DuelSetup = z.infer<typeof setupSchema>;

const commandSchema = z.discriminatedUnion('type', [
  ...paceCommandSchema.options,
  predictCommandSchema,
  z.object({ type: z.literal('set_roster'), roster: z.string(), ...gameGuard }),
  z.object({ type: z.literal('restart'), start: z.boolean().default(false), ...gameGuard }),
]);
export type DuelCommand = z.infer<typeof commandSchema>;

const eventSchema = z.discriminatedUnion('type', [
  ...paceEventSchema.options,
  predictedEventSchema,
  z.object({ type: z.literal('roster_set'), roster: rosterSchema }),
  z.object({ type: z.literal('restarted') }),
]);
export type DuelEvent = z.infer<typeof eventSchema>;

export const duelSchemas = {
  request: requestSchema,
  setup: setupSchema,
  command: commandSchema,
  event: eventSchema,
};
