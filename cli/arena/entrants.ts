import { pathToFileURL } from 'node:url';
import { UserError } from '../../server/errors.js';
import { builtPath } from '../../server/settings.js';
import type { ThinkingPool } from '../../server/threads/thinking-pool.js';
import { chooseMove, type Position } from '../../shared/games/labyrinth/computer/choose-move.js';
import { type Move, sideToMove } from '../../shared/games/labyrinth/rules.js';
import { seededRandom } from '../../shared/random.js';
import { LEVELS, type Level } from '../../shared/table/state.js';
import { quoted } from '../../shared/text/printable.js';
import { listed } from '../../shared/words/format.js';
import { isCommand } from '../programs/command-line.js';
import { type Player, Program } from '../programs/program.js';

export type Entrant = { name: string } & ({ command: string } | { level: Level });

interface Question {
  position: Position;
  level: Level;
  seed: number;
}

const LEVEL_PREFIX = 'level:';
const THIS_MODULE = pathToFileURL(builtPath('cli/arena/entrants.js')).href;

/** Tells "Mary Ann=./bot" from a command line with an = in it, such as "./bot --depth=3" or "env DEPTH=3 ./bot". */
function isName(text: string): boolean {
  const [first = '', ...others] = text.trim().split(/\s+/);
  if (others.length === 0) return first !== '';
  const areWords = [first, ...others].every((word) =>
    /^[\p{L}\p{N}(&][\p{L}\p{M}\p{N}_.,'’()-]*$/u.test(word),
  );
  return areWords && (/^\p{Lu}/u.test(first) || !isCommand(first));
}

function readEntrant(text: string): Entrant {
  const [, before = '', after = ''] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  const [named, rest] = isName(before) ? [before.trim(), after] : [undefined, text];
  const command = rest.trim();
  const name = named ?? command;
  if (command === '') throw new UserError(`The entrant ${quoted(text)} has no command.`);
  if (!command.startsWith(LEVEL_PREFIX)) return { name, command };
  const level = LEVELS.find((each) => LEVEL_PREFIX + each === command);
  if (level) return { name, level };
  throw new UserError(`There is no ${quoted(command)}. The levels are ${listed(LEVELS)}.`);
}

/** Namesakes are numbered. */
export function readEntrants(texts: readonly string[]): Entrant[] {
  const taken = new Set<string>();
  return texts.map(readEntrant).map((entrant) => {
    let { name } = entrant;
    for (let number = 2; taken.has(name); number++) name = `${entrant.name} (${number})`;
    taken.add(name);
    return { ...entrant, name };
  });
}

/** For the thinking threads. It counts positions and never time, so that a seed gives the same move on any machine. */
export function think({ position, level, seed }: Question): Move {
  return chooseMove(position, level, seededRandom(seed));
}

/** An entrant for one game. A level thinks on another thread, because this one times the programs. */
export function startPlayer(entrant: Entrant, seed: number, thinkers: ThinkingPool): Player {
  if ('command' in entrant) return new Program(entrant.command);
  const { name, level } = entrant;
  const random = seededRandom(seed);
  return {
    async move({ board, moves, seen }): Promise<Move> {
      const position = { board, side: sideToMove(moves.length), history: { ply: moves.length, seen } };
      const question = { position, level, seed: random() * 2 ** 32 };
      return (await thinkers.think(name, THIS_MODULE, question)) as Move;
    },
    stop: async () => null,
  };
}
