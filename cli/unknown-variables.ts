import type { Command } from 'commander';
import { range } from '../shared/lists.js';
import { printable } from '../shared/text/printable.js';
import { isWithinSlips } from '../shared/text/spelling.js';
import { printLines } from './output.js';

export const VARIABLE_PREFIX = 'DUELHALL_';
/** A name further than this from every real one gets no suggestion. */
const MAX_SLIPS = 3;

/** Warns of each variable with our prefix that no command reads. Never shows a value, which may be a password. */
export function warnOfUnknownVariables(commands: readonly Command[]): void {
  const known = commands.flatMap(({ options }) => options.flatMap(({ envVar }) => envVar ?? []));
  const unknown = Object.keys(process.env)
    .filter((name) => name.startsWith(VARIABLE_PREFIX) && !known.includes(name))
    .sort();
  printLines(
    unknown.map((name) => warningOf(name, known)),
    process.stderr,
  );
}

function warningOf(name: string, known: readonly string[]): string {
  const [nearest] = range(MAX_SLIPS + 1).flatMap((slips) =>
    known.filter((each) => isWithinSlips(name.toUpperCase(), each, slips)),
  );
  const suggestion = nearest ? ` Did you mean ${nearest}?` : '';
  return `Warning: ${printable(name)} is not a setting, and is ignored.${suggestion}`;
}
