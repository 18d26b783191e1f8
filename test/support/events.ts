import { expect } from 'vitest';
import { z } from 'zod';
import { applyEvent, GAME_SCHEMAS, roomEventSchema } from '../../shared/protocol/index.js';
import { personIdSchema } from '../../shared/room/schemas.js';

const EVENT_SCHEMAS = Object.fromEntries(
  Object.entries(GAME_SCHEMAS).map(([game, { setup, event }]) => {
    const created = z.object({
      type: z.literal('created'),
      game: z.literal(game),
      host: personIdSchema,
      listed: z.boolean(),
      setup,
    });
    return [game, z.union([created, roomEventSchema, event])];
  }),
);

/** Folds events as a client does, and fails on one that its schema refuses or has no field for. */
export function foldChecked(state, events) {
  return events.reduce((soFar, event) => {
    const { at, ...untimed } = event;
    expect(Number.isInteger(at) && at >= (soFar?.at ?? 0)).toBe(true);
    expect(EVENT_SCHEMAS[soFar?.game ?? event.game].parse(untimed)).toEqual(untimed);
    return applyEvent(soFar, event);
  }, state);
}

export const typesOf = (events) => events.map(({ type }) => type);

/** The error code of a refusal, or "ok". */
export const outcomeOf = (answer) => (answer.ok ? 'ok' : answer.error.code);
