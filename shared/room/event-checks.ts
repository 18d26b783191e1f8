import { check } from '../protocol/refusals.js';
import type { Game } from './define-game.js';
import { sealSchema } from './schemas.js';

/** The path of a field that the schema left out of what it parsed. */
function undeclaredIn(given: unknown, parsed: unknown): string | null {
  if (typeof given !== 'object' || given === null || typeof parsed !== 'object' || parsed === null)
    return null;
  for (const [field, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!(field in parsed)) return field;
    const inner = undeclaredIn(value, parsed[field as keyof object]);
    if (inner !== null) return `${field}.${inner}`;
  }
  return null;
}

/** Throws unless an event is just what its game declares. All of an event is public, so a stray field may be a secret. */
export function checkEvent(
  game: Game,
  { at: _at, ...event }: { type: string; at?: number },
  seal: unknown,
): void {
  const fault = (cause: string): Error =>
    new Error(`In the game ${game.name}, the event ${event.type} ${cause}`);
  const checked = check(game.eventSchema, event);
  if (!checked.ok) throw fault(`doesn't fit its schema: ${checked.error.message}`);
  const field = undeclaredIn(event, checked.value);
  if (field !== null) throw fault(`has the field ${field}, which it doesn't declare. A secret goes in seal`);
  if (seal !== undefined && !sealSchema.safeParse(seal).success)
    throw fault('must have as its seal {audience, key, data}, or an array of them');
}
