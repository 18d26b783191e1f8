import type { RosterLimits } from '../roster-file.js';

export const MAX_ROOM_DUELERS = 500;

export const ROOM_ROSTER_LIMITS: RosterLimits = {
  maxDuelers: MAX_ROOM_DUELERS,
  advice: 'Play a larger roster in the terminal, with "duelhall duel FILE".',
};

export const MIN_TICK_MS = 20;
export const MAX_TICK_MS = 24 * 60 * 60_000;
export const DEFAULT_TICK_MS = 1500;
