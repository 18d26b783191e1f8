import { randomInt } from 'node:crypto';
import { availableParallelism, homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { InvalidArgumentError, Option, Command as PlainCommand } from 'commander';
import { messageOf } from '../server/base/errors.js';
import { LEVELS, type Level } from '../shared/table/state.js';

/** Commander's command, with examples at the end of its help. */
export class Command extends PlainCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  examples(examples: readonly [command: string, purpose: string][]): this {
    const width = Math.max(...examples.map(([command]) => command.length));
    const lines = examples.map(([command, purpose]) => `  ${command.padEnd(width)}  ${purpose}`);
    return this.addHelpText('after', ['', 'Examples:', ...lines].join('\n'));
  }
}

/** A parser for an option's value. Commander reports a bad one as bad usage. */
export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    const number = /^-?\d+$/.test(value) ? Number(value) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export function levelOption(fallback: Level): Option {
  return new Option('--level <level>', 'how well the computer plays').choices(LEVELS).default(fallback);
}

export function seedOption(purpose = "fix the computer's choices, to repeat a game"): Option {
  return new Option('--seed <n>', purpose).argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER));
}

/** Of few enough digits to retype. */
export function drawSeed(): number {
  return randomInt(1_000_000);
}

export function moveMsOption(): Option {
  return new Option('--move-ms <n>', 'the milliseconds that a program has for a move')
    .argParser(wholeNumber(1, 3_600_000))
    .default(1000);
}

export function jobsOption(what: string): Option {
  return new Option('--jobs <n>', `${what} side by side`)
    .argParser(wholeNumber(1, 256))
    .default(availableParallelism());
}

export function classOption(): Option {
  return new Option('--class <folder>', "a folder or a zip with each pupil's folder, zip or source file");
}

export function noSandboxOption(): Option {
  return new Option('--no-sandbox', "build and run a class's programs with your own rights");
}

function jsonObject(text: string): object {
  try {
    return { ...JSON.parse(text) };
  } catch (error) {
    throw new InvalidArgumentError(`Expected JSON, such as {"size": 5}: ${messageOf(error)}`);
  }
}

export function requestOption(): Option {
  return new Option('--request <json>', "the fields of the game's requestSchema").argParser(jsonObject);
}

export function nameOption(): Option {
  return new Option('--name <name>', 'what the others in the room see');
}

export function tokenOption(): Option {
  return new Option('--token <secret>', 'be the person with this secret of 16 to 128 characters')
    .env('DUELHALL_TOKEN')
    .argParser((token) => {
      // An empty variable is an unset one.
      if (token === '' || (token.length >= 16 && token.length <= 128)) return token;
      throw new InvalidArgumentError('Expected 16 to 128 characters.');
    });
}

/** Where the commands keep what they remember for this user. It may not exist yet. */
export function stateFolder(name: 'seats' | 'arenas'): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  const named = [XDG_STATE_HOME, LOCALAPPDATA].find((folder) => folder && isAbsolute(folder));
  return join(named ?? join(homedir(), '.local', 'state'), 'duelhall', name);
}
