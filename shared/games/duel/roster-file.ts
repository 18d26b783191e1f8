import type { Problem, Reading } from '../../text/reading.js';
import { type Dueler, isOnGrid, type Roster } from './dueler.js';

export interface RosterLimits {
  /** A lower limit than the reader's own, and what to tell someone who is past it. */
  maxDuelers?: number;
  advice?: string;
}

export function readRoster(file: string | Uint8Array, limits: RosterLimits = {}): Reading<Roster> {
  const text = typeof file === 'string' ? file : String.fromCharCode(...file);
  const duelers: Dueler[] = [];
  const problems: Problem[] = [];
  text.split('\n').forEach((line, index) => {
    if (line.trim() === '') return;
    const [, name, house, energy, x, y] = /^(.+) ([GRHS]) (\d+) (\d+) (\d+)$/.exec(line) ?? [];
    if (name && isOnGrid(Number(x), Number(y)))
      duelers.push({
        name,
        house: house as Dueler['house'],
        energy: Number(energy),
        x: Number(x),
        y: Number(y),
      });
    else
      problems.push({
        line: index + 1,
        message: 'Expected "name house energy x y", with x and y from 0 to 9.',
      });
  });
  if (duelers.length > (limits.maxDuelers ?? Infinity))
    problems.push({ message: `Too many duelers. ${limits.advice}` });
  if (duelers.length + problems.length === 0) problems.push({ message: 'The roster has nobody in it.' });
  return problems.length > 0 ? { ok: false, problems } : { ok: true, value: duelers, notes: [] };
}

export function writeRoster(roster: Roster): string {
  return roster.map(({ name, house, energy, x, y }) => `${name} ${house} ${energy} ${x} ${y}\n`).join('');
}
