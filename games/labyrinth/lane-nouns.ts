import type { Side } from './board.js';

/** What each side's lanes are on the board. */
export const LANE_NOUNS: Record<Side, string> = { red: 'column', blue: 'row' };
