import { resolve } from 'node:path';
import { UserError } from '../../server/base/errors.js';
import { seededRandom } from '../../shared/random.js';
import { excerpt, printable } from '../../shared/text/printable.js';
import type { Built, ClassOptions, Pupil } from '../class/build-class.js';
import { exitingIfStopped } from '../long-task.js';
import { faultLines, Problem } from '../programs/fault.js';
import { Program } from '../programs/program.js';
import type { ArenaGame } from './arena-game.js';
import { type Entrant, readEntrants } from './entrants.js';
import type { Entry, Terms } from './saved-results.js';

/** Everybody who has entered, and those of them who can play. */
export interface Field {
  entries: Entry[];
  entrants: Entrant[];
}

async function build(
  path: string,
  options: ClassOptions,
  trial?: (built: Built) => Promise<void>,
): Promise<Pupil<Built>[]> {
  const { buildClass } = await import('../class/build-class.js');
  return exitingIfStopped(() =>
    buildClass(resolve(path), options, async (built) => {
      await trial?.(built);
      return built;
    }),
  );
}

async function tryOneMove(built: Built, game: ArenaGame, moveMs: number): Promise<void> {
  const position = game.drawOpening(0, seededRandom(0)).begin();
  const next = position.next();
  const question = 'turn' in next ? next.turn.question : position.trialFor('red');
  if (!question) return;
  const program = new Program(built.launch);
  await program.move(question, moveMs);
  const fault = await program.stop();
  if (fault) throw new Problem("It doesn't make a first move.", faultLines(fault).join('\n'));
}

function fieldOf(entries: Entry[], pupils: Pupil<Built>[]): Field {
  const entrants = entries.flatMap((entry): Entrant | [] => {
    if ('problem' in entry) return [];
    if (!('digest' in entry)) return entry;
    const pupil = pupils.find(({ name }) => name === entry.name);
    if (pupil && 'result' in pupil && pupil.result.digest === entry.digest)
      return { name: entry.name, command: pupil.result.launch };
    const now = pupil?.problem?.split('\n')[0] ?? (pupil ? 'Its files have changed.' : 'It is gone.');
    throw new UserError(
      `The submission of ${excerpt(entry.name)} is not as it was when the contest began. ${printable(now)} Put it back, or hold a new contest.`,
    );
  });
  return { entries, entrants };
}

/** A gauntlet is against the levels that are named, or else against all. */
export async function newField(
  texts: string[],
  game: ArenaGame,
  options: ClassOptions & { class?: string; gauntlet?: boolean; moveMs: number },
): Promise<Field> {
  const hasLevel = readEntrants(texts, game.levels).some((entrant) => 'level' in entrant);
  const levels = options.gauntlet && !hasLevel ? game.levels.map((level) => `level:${level}`) : [];
  const pupils =
    options.class === undefined
      ? []
      : await build(options.class, options, (built) => tryOneMove(built, game, options.moveMs));
  const typed = readEntrants(
    [...texts, ...levels],
    game.levels,
    pupils.map(({ name }) => name),
  );
  if (options.gauntlet && pupils.length === 0 && typed.every((entrant) => 'level' in entrant))
    throw new UserError('A gauntlet needs a program to play against the levels.');
  const entries = pupils.map(({ name, id, ...pupil }) =>
    'result' in pupil ? { name, id, digest: pupil.result.digest } : { name, id, problem: pupil.problem },
  );
  return fieldOf([...entries, ...(typed as Entry[])], pupils);
}

export async function savedField(terms: Terms, options: ClassOptions): Promise<Field> {
  const pupils = terms.class === undefined ? [] : await build(terms.class, options);
  if (terms.entries.some((entry) => 'command' in entry))
    try {
      process.chdir(terms.cwd);
    } catch {
      throw new UserError(`The contest's programs ran in ${printable(terms.cwd)}, which is gone.`);
    }
  return fieldOf(terms.entries, pupils);
}
