import { z } from 'duelhall/game';
import { epochSchema, LEVELS, tableSchemas, timeControlSchema } from 'duelhall/kit';
import { SIDES, TILES } from '../board.js';

const sideSchema = z.enum(SIDES);
const table = tableSchemas(sideSchema);
const move = { lane: z.int(), tile: z.enum(TILES) };

const resultSchema = z.object({
  ...table.result,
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
});
export type Result = z.infer<typeof resultSchema>;

const requestSchema = z.object({
  board: z.string().optional(),
  opponent: z.enum(['human', ...LEVELS]),
  side: z.enum([...SIDES, 'lot']).default('red'),
  clock: timeControlSchema.nullish(),
});
export type LabyrinthRequest = z.infer<typeof requestSchema>;

const setupSchema = z.object({
  board: z.object({ size: z.int(), cells: z.string(), owners: z.string() }),
  ...table.setup,
});
export type LabyrinthSetup = z.infer<typeof setupSchema>;

const pushSchema = z.object({ type: z.literal('push'), ply: z.int().min(0), ...move, epoch: epochSchema });
export type Push = z.infer<typeof pushSchema>;

const commandSchema = z.discriminatedUnion('type', [pushSchema, ...table.commands]);
export type LabyrinthCommand = z.infer<typeof commandSchema>;

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pushed'), ply: z.int(), side: sideSchema, ...move, forfeited: z.boolean() }),
  z.object({ type: z.literal('ended'), ...resultSchema.shape }),
  ...table.events,
]);
export type LabyrinthEvent = z.infer<typeof eventSchema>;

export const labyrinthSchemas = {
  request: requestSchema,
  setup: setupSchema,
  command: commandSchema,
  event: eventSchema,
};
