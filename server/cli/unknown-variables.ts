import type { Command } from 'commander';
import { itemAt, range } from '../../shared/lists.js';
import { printable } from '../../shared/text/printable.js';
import { printLines } from './output.js';

export const VARIABLE_PREFIX = 'DUELHALL_';
/** A name further than this from every real one gets no suggestion. */
const MOST_EDITS = 3;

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
  const edits = known.map((each) => editDistance(name.toUpperCase(), each));
  const fewest = Math.min(...edits);
  const suggestion = fewest <= MOST_EDITS ? ` Did you mean ${known[edits.indexOf(fewest)]}?` : '';
  return `Warning: ${printable(name)} is not a setting, and is ignored.${suggestion}`;
}

/** How many characters must be added, removed or replaced to make one text into the other. */
function editDistance(from: string, to: string): number {
  let above = range(to.length + 1);
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replacing = itemAt(above, j) + Number(from[i] !== to[j]);
      row.push(Math.min(replacing, itemAt(above, j + 1) + 1, itemAt(row, j) + 1));
    }
    above = row;
  }
  return itemAt(above, to.length);
}
