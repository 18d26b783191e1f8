import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { messageOf } from '../../server/base/errors.js';
import { excerpt, printable } from '../../shared/text/printable.js';
import { withNumberedNamesakes } from '../arena/entrants.js';
import { showProgress } from '../long-task.js';
import { printLines } from '../output.js';
import { Problem } from '../programs/fault.js';
import type { Launch } from '../programs/process-family.js';
import { runToEnd } from '../programs/run-to-end.js';
import { handOver, openSandbox, type Sandbox } from '../programs/sandbox.js';
import { recipeFor, tidied } from './languages.js';
import { filesOf, findSubmissions, type Submission } from './submissions.js';

export interface ClassOptions {
  sandbox: boolean;
  jobs: number;
  /** Set if the programs are sent all their input at once. */
  isBatch?: boolean;
}

/** A submission that is ready to run. */
export interface Built {
  /** Our copy of it, which is the folder that it starts in. */
  folder: string;
  /** Of its files, to tell whether they have changed. */
  digest: string;
  launch: Launch;
}

export type Pupil<Result> = Pick<Submission, 'name' | 'id'> &
  ({ result: Result; problem?: undefined } | { problem: string });

const BUILD_MS = 60_000;
const COMPILER_LINES = 20;
const COMPILER_LENGTH = 2000;

async function build(
  submission: Submission,
  folder: string,
  sandbox: Sandbox,
  wrapper: string[],
  choices: string[],
): Promise<Built> {
  let files: Map<string, Buffer>;
  const hash = createHash('sha256');
  try {
    files = tidied(await filesOf(submission));
    for (const [path, bytes] of files) {
      hash.update(`${path}\0${bytes.length}\0`).update(bytes);
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
  } catch (error) {
    throw new Problem("It can't be read.", messageOf(error));
  }
  const recipe = recipeFor(files);
  if (recipe.choice) choices.push(printable(`${excerpt(submission.name)}: ${recipe.choice}.`));
  handOver(folder);
  function located([tool = '', ...args]: string[]): string[] {
    const path = tool.startsWith('./') ? tool : sandbox.find(tool);
    if (!path) throw new Problem(`It needs ${tool}, which is not among this computer's system programs.`);
    return [path, ...args];
  }
  if (recipe.build) {
    const compiler = sandbox.launch(located(recipe.build), folder, 'build');
    const { trouble, log } = await runToEnd(compiler, '', BUILD_MS, COMPILER_LENGTH);
    const words = log.trim().slice(0, COMPILER_LENGTH).split('\n').slice(0, COMPILER_LINES).join('\n');
    if (trouble) throw new Problem("It doesn't build.", words || trouble);
  }
  const command = [...wrapper, ...located(recipe.run)];
  return {
    folder,
    digest: hash.digest('hex'),
    launch: sandbox.launch(command, folder, 'run'),
  };
}

/** Builds each submission once, and hands it to `examine`, which may throw a `Problem`. The pupils come by name. */
export async function buildClass<Result>(
  path: string,
  { sandbox: isGuarded, jobs, isBatch }: ClassOptions,
  examine: (built: Built) => Promise<Result>,
): Promise<Pupil<Result>[]> {
  const { submissions, leftOut } = await findSubmissions(path);
  const sandbox = await openSandbox(isGuarded, path);
  printLines(
    leftOut.map((name) => `Left out, as it is no program: ${excerpt(name)}`),
    process.stderr,
  );
  const progress = await showProgress('submissions', submissions.length);
  // On Linux, only a plain pipe can still be opened as /dev/stdin once its writer has gone.
  const wrapper = isBatch && process.platform === 'linux' ? ['/bin/sh', '-c', 'cat | "$@"', 'sh'] : [];
  const choices: string[] = [];
  const limit = pLimit(jobs);
  const pupils = withNumberedNamesakes(submissions).map((submission, index) =>
    limit(async () => {
      const { name, id } = submission;
      try {
        return {
          name,
          id,
          result: await examine(
            await build(submission, join(sandbox.folder, `${index}`), sandbox, wrapper, choices),
          ),
        };
      } catch (error) {
        if (error instanceof Problem) return { name, id, problem: error.message };
        throw error;
      } finally {
        progress.advance();
      }
    }),
  );
  const built = await Promise.all(pupils).finally(progress.stop);
  printLines(choices.sort(), process.stderr);
  return built;
}
