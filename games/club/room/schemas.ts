import {
  doorCommandSchema,
  doorEventSchema,
  nameSchema,
  namingSchema,
  personIdSchema,
  z,
} from 'duelhall/game';
import { memberCodeSchema, seasonEntryEventSchema } from 'duelhall/kit';
import { GRID_SIZE } from '../../duel/dueler.js';
import { DEFAULT_TICK_MS } from '../../duel/room/fold.js';
import {
  gameGuard,
  houseSchema,
  paceCommandSchema,
  paceEventSchema,
  predictCommandSchema,
  predictedEventSchema,
  tickSchema,
} from '../../duel/room/schemas.js';
import { TWISTS } from '../twists.js';
import { MAX_DEPLOY_MS, MAX_SQUAD_ENERGY, MAX_SQUAD_SIZE, MAX_TOURNAMENTS } from './state.js';

const durationSchema = z.int().min(1000).max(MAX_DEPLOY_MS);

const settingsSchema = z.object({
  squadSize: z.int().min(1).max(MAX_SQUAD_SIZE),
  energy: z.int().min(0).max(MAX_SQUAD_ENERGY),
  deployMs: durationSchema,
  tournaments: z.int().min(1).max(MAX_TOURNAMENTS),
  twists: z.boolean().optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

const options = {
  awayMs: durationSchema.optional(),
  naming: namingSchema.optional(),
  season: z.string().max(200).optional(),
};

const requestSchema = settingsSchema
  .partial()
  .extend({ tickMs: tickSchema.default(DEFAULT_TICK_MS), ...options });
export type ClubRequest = z.infer<typeof requestSchema>;

const setupSchema = z.object({ settings: settingsSchema, tickMs: z.number(), ...options });
export type ClubSetup = z.infer<typeof setupSchema>;

const entrant = z.int();
const squadSchema = z
  .array(
    z.object({
      energy: z.int().min(0),
      lane: z
        .int()
        .min(0)
        .max(GRID_SIZE - 1),
    }),
  )
  .max(MAX_SQUAD_SIZE);

const ownCommandSchema = z.discriminatedUnion('type', [
  ...paceCommandSchema.options,
  predictCommandSchema,
  z.object({
    type: z.literal('enter'),
    name: nameSchema.optional(),
    code: memberCodeSchema.optional(),
    house: houseSchema.nullish(),
    ...gameGuard,
  }),
  z.object({ type: z.literal('deploy'), squad: squadSchema, ready: z.boolean().default(true), ...gameGuard }),
  z.object({ type: z.literal('rename_entrant'), entrant, name: nameSchema, ...gameGuard }),
  z.object({ type: z.literal('remove_entrant'), entrant, ...gameGuard }),
  z.object({ type: z.literal('withdraw'), ...gameGuard }),
  z.object({ type: z.literal('set_entry'), open: z.boolean(), ...gameGuard }),
  z.object({ type: z.literal('configure'), ...settingsSchema.partial().shape, ...gameGuard }),
  z.object({ type: z.literal('open_deployment'), ...gameGuard }),
  z.object({ type: z.literal('extend'), ms: durationSchema, ...gameGuard }),
  z.object({ type: z.literal('reveal'), ...gameGuard }),
  z.object({ type: z.literal('finish_cup'), ...gameGuard }),
  z.object({ type: z.literal('new_cup'), ...gameGuard }),
]);
export type ClubCommand = z.infer<typeof ownCommandSchema>;
export type CommandNamed<Type> = Extract<ClubCommand, { type: Type }>;

const deployedSchema = z.object({
  entrant: entrant.nullable(),
  member: z.int(),
  house: houseSchema,
  energy: z.int(),
  x: z.int(),
  y: z.int(),
});

const twistSchema = z.object({
  name: z.enum(TWISTS),
  energy: z.int().optional(),
  least: z.int().optional(),
  most: z.int().optional(),
  closed: z.array(z.int()).optional(),
  purses: z.array(z.int()).optional(),
  purseOf: z.record(z.string(), z.int()).optional(),
});

const ownEventSchema = z.discriminatedUnion('type', [
  ...paceEventSchema.options,
  predictedEventSchema,
  z.object({ type: z.literal('entered'), entrant, person: personIdSchema, house: houseSchema }),
  z.object({ type: z.literal('entrant_renamed'), entrant }),
  z.object({ type: z.literal('entrant_removed'), entrant, barred: z.boolean() }),
  z.object({ type: z.literal('readmitted'), entrant }),
  z.object({ type: z.literal('entry_set'), open: z.boolean() }),
  z.object({ type: z.literal('configured'), settings: settingsSchema }),
  z.object({ type: z.literal('deployment_opened'), twist: twistSchema.optional() }),
  z.object({ type: z.literal('planned'), entrant, ready: z.boolean() }),
  z.object({ type: z.literal('extended'), ms: z.int(), notBefore: z.number().optional() }),
  z.object({ type: z.literal('revealed'), deployed: z.array(deployedSchema) }),
  z.object({ type: z.literal('cup_finished') }),
  z.object({ type: z.literal('cup_opened') }),
]);
export type ClubEvent = z.infer<typeof ownEventSchema>;

export const clubSchemas = {
  request: requestSchema,
  setup: setupSchema,
  command: z.discriminatedUnion('type', [...ownCommandSchema.options, ...doorCommandSchema.options]),
  event: z.discriminatedUnion('type', [
    ...ownEventSchema.options,
    ...doorEventSchema.options,
    ...seasonEntryEventSchema.options,
  ]),
};
