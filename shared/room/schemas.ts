import { z } from 'zod';
import { cleanLine, cleanName, MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from './people.js';

export const personIdSchema = z.string().regex(/^[\w-]{22}$/, "expected a person's id");

/** A token, or the secret of a pass. */
export const secretSchema = z
  .string()
  .refine(({ length }) => length >= 16 && length <= 128, 'expected 16 to 128 characters');

export const nameSchema = z
  .string()
  .transform(cleanName)
  .refine((name) => name !== '', `expected a name of 1 to ${MAX_NAME_LENGTH} characters`);

export const titleSchema = z
  .string()
  .refine((typed) => [...typed].length <= MAX_TITLE_LENGTH, `expected up to ${MAX_TITLE_LENGTH} characters`)
  .transform((typed) => cleanLine(typed, MAX_TITLE_LENGTH));

const oneSealSchema = z.object({
  audience: z.string().nullable(),
  key: z.string(),
  data: z.unknown().optional(),
});
export const sealSchema = z.union([oneSealSchema, z.array(oneSealSchema)]);

/** The commands that every room takes, whatever its game. */
export const roomCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rename'), name: nameSchema }),
  z.object({ type: z.literal('set_listed'), listed: z.boolean() }),
  z.object({ type: z.literal('make_host'), person: personIdSchema }),
  z.object({ type: z.literal('issue_pass'), secret: secretSchema, person: personIdSchema.optional() }),
  z.object({ type: z.literal('redeem_pass'), secret: secretSchema }),
]);
export type CommonCommand = z.infer<typeof roomCommandSchema>;

/** The events that every room has, but for the first, whose `setup` belongs to the game. */
export const roomEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('renamed'), person: personIdSchema }),
  z.object({ type: z.literal('listed_set'), listed: z.boolean() }),
  z.object({ type: z.literal('host_set'), person: personIdSchema }),
  z.object({ type: z.literal('pass_issued'), person: personIdSchema }),
  z.object({
    type: z.literal('pass_redeemed'),
    from: personIdSchema,
    to: personIdSchema,
    swapped: z.literal(true).optional(),
  }),
  z.object({ type: z.literal('delayed'), ms: z.number() }),
  z.object({
    type: z.literal('effect_done'),
    key: z.string(),
    room: z.string().optional(),
    refused: z.string().optional(),
  }),
  z.object({ type: z.literal('heard'), from: z.string() }),
  z.object({ type: z.literal('deletion_begun') }),
]);
export type CommonEvent = z.infer<typeof roomEventSchema>;

type Typed = z.ZodObject<{ type: z.ZodLiteral<string> }, z.core.$ZodObjectConfig>;

/** For each type of command or event, the schemas of its other fields. */
export type Shapes = Record<string, z.ZodRawShape>;

export function shapesOf({ options }: { options: readonly Typed[] }): Shapes {
  return Object.fromEntries(options.map(({ shape: { type, ...fields } }) => [type.value, fields]));
}

/** A game's schemas, with its commands and its events each as one union. */
export interface Schemas {
  request: z.ZodType;
  setup: z.ZodType;
  command: z.ZodType & { options: readonly Typed[] };
  event: z.ZodType & { options: readonly Typed[] };
}

/** The same schemas, as a definition takes them. */
export function schemaParts<Own extends Schemas>({
  request,
  setup,
  command,
  event,
}: Own): { requestSchema: Own['request']; setupSchema: z.ZodType; commands: Shapes; events: Shapes } {
  return { requestSchema: request, setupSchema: setup, commands: shapesOf(command), events: shapesOf(event) };
}

export const COMMON_COMMANDS: ReadonlySet<string> = new Set(Object.keys(shapesOf(roomCommandSchema)));
export const COMMON_EVENTS: ReadonlySet<string> = new Set([
  'created',
  ...Object.keys(shapesOf(roomEventSchema)),
]);
