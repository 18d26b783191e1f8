import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { DATABASE_FILE, DEFAULT_DATA_FOLDER, flagOf, LIMITS } from '../server/base/settings.js';
import { range } from '../shared/lists.js';
import { printable } from '../shared/text/printable.js';
import { isWithinSlips } from '../shared/text/reading.js';
import type { Command } from './options.js';
import { printLines } from './output.js';

export const VARIABLE_PREFIX = 'DUELHALL_';
/** A name further than this from every real one gets no suggestion. */
const MAX_SLIPS = 3;

/** Warns of each variable with our prefix that no command reads. Never shows a value, which may be a password. */
export function warnOfUnknownVariables(commands: Command['commands']): void {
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

/** An option that an environment variable can give too: `--public-url` is DUELHALL_PUBLIC_URL. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(VARIABLE_PREFIX + option.name().toUpperCase().replaceAll('-', '_'));
}

export function addStoreOptions(command: Command): Command {
  return command
    .addOption(
      setting('--data <folder>', `where the rooms are kept, in SQLite (default: ${DEFAULT_DATA_FOLDER})`),
    )
    .addOption(setting('--database-url <url>', 'keep them in this PostgreSQL database instead'))
    .hook('preAction', () => warnOfUnknownVariables(command.parent?.commands ?? [command]))
    .hook('preAction', () => {
      // The two make one choice, so a flag for one outranks the variable for the other.
      if (
        command.getOptionValueSource('data') === 'cli' &&
        command.getOptionValueSource('databaseUrl') === 'env'
      )
        command.setOptionValue('databaseUrl', undefined);
    })
    .hook('preAction', () => {
      // Using it unasked would hide the rooms that are in SQLite already.
      const { data, databaseUrl } = command.opts();
      const hasRooms = existsSync(join(DEFAULT_DATA_FOLDER, DATABASE_FILE));
      if (process.env.DATABASE_URL && !data && !databaseUrl && hasRooms)
        printLines(
          [
            'Warning: DATABASE_URL is ignored, and the rooms are in SQLite, which a deploy may erase. To use that database, give it as --database-url or DUELHALL_DATABASE_URL.',
          ],
          process.stderr,
        );
    });
}

export function addLimitOptions(command: Command): void {
  for (const [name, [fallback, description]] of Object.entries(LIMITS)) {
    const option = setting(`${flagOf(name)} <n>`, description).default(
      fallback,
      Number.isFinite(fallback) ? undefined : 'unlimited',
    );
    command.addOption(option.argParser(limitValue).helpGroup('Limits:'));
  }
}

function limitValue(text: string): number {
  const value = text === 'unlimited' ? Number.POSITIVE_INFINITY : Number(text);
  if (value > 0) return value;
  throw new InvalidArgumentError('Expected a number above 0, or "unlimited".');
}

/** For an option that may be given again, or hold several values with commas between. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean),
  ];
}
