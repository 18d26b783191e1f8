import { expect } from 'vitest';
import { BUNDLED_GAMES } from '../../games/index.js';
import { applyEvent } from '../../games/protocol.js';
import { gamesByName } from '../../server/options.js';

export const GAMES = gamesByName(BUNDLED_GAMES);

/** Folds events as a client does, and fails on one that its schema refuses or has no field for. */
export function foldChecked(state, events) {
  return events.reduce((soFar, event) => {
    const { at, ...untimed } = event;
    expect(Number.isInteger(at) && at >= (soFar?.at ?? 0)).toBe(true);
    expect(GAMES.get(soFar?.game ?? event.game).eventSchema.parse(untimed)).toEqual(untimed);
    return applyEvent(soFar, event);
  }, state);
}

export const typesOf = (events) => events.map(({ type }) => type);

/** The error code of a refusal, or "ok". */
export const outcomeOf = (answer) => (answer.ok ? 'ok' : answer.error.code);
