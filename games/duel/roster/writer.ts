import { quoteField } from 'duelhall/kit';
import type { Roster } from '../dueler.js';

// Apart from the reader, which a page fetches only once there is something to read.

export const MAX_ROSTER_BYTES = 16 * 2 ** 20;

/** A roster in its plainest form. A name is quoted only if the reader could take it for something else. */
export function writeRoster(roster: Roster): string {
  const written = (name: string): string => (/["“#,;|]|^[%{]/.test(name) ? quoteField(name) : name);
  return roster
    .map(({ name, house, energy, x, y }) => `${written(name)} ${house} ${energy} ${x} ${y}\n`)
    .join('');
}
