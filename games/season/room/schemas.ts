import { nameSchema, personIdSchema as person, z } from 'duelhall/game';
import { memberCodeSchema, titleSchema } from 'duelhall/kit';
import { MAX_MEMBERS, MAX_TEAMS } from './state.js';

const setupSchema = z.object({ title: z.string() });
export type SeasonSetup = z.infer<typeof setupSchema>;

const member = z.int();
const team = nameSchema.nullable();
const best = z.int().min(1).nullable();

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('enter'), code: memberCodeSchema }),
  z.object({
    type: z.literal('add_members'),
    names: z.array(nameSchema).min(1).max(MAX_MEMBERS),
    teams: z.array(team).max(MAX_MEMBERS).default([]),
  }),
  z.object({ type: z.literal('rename_member'), member, name: nameSchema }),
  z.object({ type: z.literal('set_team'), member, team }),
  z.object({ type: z.literal('deal_teams'), teams: z.array(nameSchema).max(MAX_TEAMS) }),
  z.object({ type: z.literal('replace_code'), member }),
  z.object({ type: z.literal('remove_member'), member }),
  z.object({ type: z.literal('set_counted'), event: z.string(), counted: z.boolean() }),
  z.object({ type: z.literal('set_best'), best }),
  z.object({ type: z.literal('set_title'), title: titleSchema }),
]);
export type SeasonCommand = z.infer<typeof commandSchema>;

const placeSchema = z.object({ member, rank: z.int().nullable(), points: z.int() });
export type Place = z.infer<typeof placeSchema>;

const reportSchema = z.object({
  room: z.string(),
  revision: z.int(),
  status: z.enum(['waiting', 'playing', 'finished']),
  request: z.looseObject({ game: z.string(), title: z.string().optional(), startsAt: z.int().optional() }),
  places: z.array(placeSchema),
});
export type Report = z.infer<typeof reportSchema>;

const storedTeam = z.string().nullable();

const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('members_added'),
    members: z.array(z.object({ member, person, team: storedTeam })),
  }),
  z.object({ type: z.literal('member_moved'), member, person }),
  // Their name or their code, neither of which is in the log's public part.
  z.object({ type: z.literal('member_changed'), member }),
  z.object({ type: z.literal('member_removed'), member }),
  z.object({ type: z.literal('teams_set'), teams: z.record(z.string(), storedTeam) }),
  reportSchema.extend({ type: z.literal('reported') }),
  z.object({ type: z.literal('event_deleted'), room: z.string() }),
  z.object({ type: z.literal('counted_set'), room: z.string(), counted: z.boolean() }),
  z.object({ type: z.literal('best_set'), best }),
  z.object({ type: z.literal('title_set'), title: z.string() }),
]);
export type SeasonEvent = z.infer<typeof eventSchema>;

export const seasonSchemas = {
  request: z.object({ title: titleSchema.default('') }),
  setup: setupSchema,
  command: commandSchema,
  event: eventSchema,
};
