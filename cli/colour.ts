import type { Side } from '../shared/games/labyrinth/board.js';

const COLOUR_CODES: Record<Side, number> = { red: 31, blue: 34 };
const DEFAULT_COLOUR_CODE = 39;

/** FORCE_COLOR outranks NO_COLOR, as it does in Node itself. */
function usesColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return !NO_COLOR && TERM !== 'dumb' && Boolean(process.stdout.isTTY);
}

/** Text in a side's colour, if standard output takes colour. */
export function paint(side: Side, text: string): string {
  return usesColour() ? `\x1b[${COLOUR_CODES[side]}m${text}\x1b[${DEFAULT_COLOUR_CODE}m` : text;
}
