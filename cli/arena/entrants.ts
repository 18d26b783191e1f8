import { UserError } from '../../server/base/errors.js';
import type { ThinkingPool } from '../../server/threads/thinking-pool.js';
import { seededRandom } from '../../shared/random.js';
import type { Level } from '../../shared/table/state.js';
import { quoted } from '../../shared/text/printable.js';
import { listed } from '../../shared/words/format.js';
import type { Fault } from '../programs/fault.js';
import type { Launch } from '../programs/process-family.js';
import { isCommand, Program } from '../programs/program.js';
import type { Turn } from './arena-game.js';

export type Entrant = { name: string } & ({ command: string | Launch } | { level: Level });

/** One side of one game. */
export interface Player {
  /** Null if it has failed, and `stop` then says how. */
  move(turn: Turn, ms: number): Promise<unknown>;
  /** Call when the game is over, however that came about. */
  stop(): Promise<Fault | null>;
  /** Only a program has it. */
  program?: Program;
}

const LEVEL_PREFIX = 'level:';

/** Tells "Mary Ann=./bot" from a command line with an = in it, such as "./bot --depth=3" or "env DEPTH=3 ./bot". */
function isName(text: string): boolean {
  const [first = '', ...others] = text.trim().split(/\s+/);
  if (others.length === 0) return first !== '';
  const areWords = [first, ...others].every((word) =>
    /^[\p{L}\p{N}(&][\p{L}\p{M}\p{N}_.,'’()-]*$/u.test(word),
  );
  return areWords && (/^\p{Lu}/u.test(first) || !isCommand(first));
}

function readEntrant(text: string, levels: readonly Level[]): Entrant {
  const [, before = '', after = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const [named, rest] = isName(before) ? [before.trim(), after] : [undefined, text];
  const command = rest.trim();
  const name = named ?? command;
  if (command === '') throw new UserError(`The entrant ${quoted(text)} has no command.`);
  if (!command.startsWith(LEVEL_PREFIX)) return { name, command };
  const level = levels.find((each) => LEVEL_PREFIX + each === command);
  if (level) return { name, level };
  throw new UserError(
    `There is no ${quoted(command)}. ${levels.length > 1 ? 'The levels are' : 'The only level of this game is'} ${listed(levels)}.`,
  );
}

export function withNumberedNamesakes<Named extends { name: string }>(
  list: Named[],
  reserved: string[] = [],
): Named[] {
  const taken = new Set(reserved);
  return list.map((each) => {
    let { name } = each;
    for (let number = 2; taken.has(name); number++) name = `${each.name} (${number})`;
    taken.add(name);
    return { ...each, name };
  });
}

/** Namesakes are numbered, as is one who has a name that is `reserved`. */
export function readEntrants(
  texts: readonly string[],
  levels: readonly Level[],
  reserved?: string[],
): Entrant[] {
  return withNumberedNamesakes(
    texts.map((text) => readEntrant(text, levels)),
    reserved,
  );
}

/** An entrant for one game. A level thinks on another thread, because this one times the programs. */
export function startPlayer(entrant: Entrant, seed: number, thinkers: ThinkingPool): Player {
  if ('command' in entrant) {
    const program = new Program(entrant.command);
    return { program, move: ({ question }, ms) => program.move(question, ms), stop: () => program.stop() };
  }
  const random = seededRandom(seed);
  return {
    move: ({ search }) =>
      search(entrant.level, random() * 2 ** 32, (module, question) =>
        thinkers.think(entrant.name, module, question),
      ),
    stop: async () => null,
  };
}
