import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readBoard } from '../dist/games/labyrinth/board-file.js';
import { questionFor } from '../dist/games/labyrinth/cli/program.js';
import { lineAfter, openingLine } from '../dist/games/labyrinth/room/fold.js';
import { range } from '../dist/shared/lists.js';
import { boundedCommand, numberFrom } from './support/options.js';
import { printHeader, printRow } from './support/tables.js';

const { maxSeconds, bots, languages, sandbox, repeats } = boundedCommand(
  'Times a contest of starters, and the same exchange over bare pipes, or a class in the sandbox and outside it.',
  900,
)
  .option('--bots <n>', 'how many enter', numberFrom(2), 30)
  .option('--languages <names...>', 'whose starters', ['cpp'])
  .option('--sandbox', 'compare the sandbox with --no-sandbox')
  .option('--repeats <n>', 'with --sandbox, how often each is timed', numberFrom(1), 3)
  .parse()
  .opts();

const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'duelhall-bench-'));
process.on('exit', () => rmSync(cwd, { recursive: true, force: true }));
// No timer fires while we wait for a child, so each is given the time that is left.
const msLeft = () => Math.max(1, Math.round(maxSeconds * 1000 - performance.now()));
const run = (file, ...args) =>
  execFileSync(file, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 30, timeout: msLeft() });
const duelhall = (...args) => run(process.execPath, CLI, ...args);

function buildStarter(language) {
  const [, compile, command] = /\n\n(?: {2}(.*)\n)? {2}npx .*"(.*)"/.exec(duelhall('starter', language));
  if (compile) run('sh', '-c', compile);
  return command;
}

function questionsOf({ start, moves }) {
  let line = openingLine(readBoard(start).value);
  return moves.map((move) => {
    const question = questionFor(line, 1000);
    line = lineAfter(line, move);
    return question;
  });
}

/** Starts both programs, sends questions that were written beforehand, and waits for each answer and each exit. */
async function exchange(command, questions) {
  const sides = range(2).map(() => spawn(command, { cwd, shell: true, stdio: ['pipe', 'pipe', 'ignore'] }));
  for (const [ply, question] of questions.entries()) {
    const { stdin, stdout } = sides[ply % 2];
    stdin.write(question);
    while (!(await once(stdout, 'data'))[0].includes('\n'));
  }
  await Promise.all(sides.map((side) => side.stdin.end() && once(side, 'close')));
}

/** Each starts with its builds. Those are timed alone too, so that they can't hide what the games cost. */
function timeClass(language) {
  duelhall('starter', language, `${language}/0`);
  for (const index of range(bots - 1, 1))
    cpSync(join(cwd, language, '0'), join(cwd, language, `${index}`), { recursive: true });
  const seconds = (...args) => {
    const startedAt = performance.now();
    const { entrants } = JSON.parse(duelhall('arena', '--json', ...args));
    if (entrants.some(({ problem, faults }) => problem || faults)) throw new Error('A starter failed.');
    return (performance.now() - startedAt) / 1000;
  };
  for (const repeat of range(repeats, 1)) {
    const [outside, inside] = [['--no-sandbox'], []].map((flags) => {
      const out = `${language}-${repeat}${flags}`;
      const whole = seconds('--class', language, '--seed', '1', '--out', out, ...flags);
      // A finished contest that is resumed builds the class and writes the report, and plays nothing.
      return { whole, games: whole - seconds('--resume', out, ...flags) };
    });
    const figures = ['whole', 'games'].flatMap((part) => [
      outside[part],
      inside[part],
      inside[part] / outside[part],
    ]);
    printRow(language, bots * (bots - 1), ...figures.map((figure) => figure.toFixed(2)));
  }
}

if (sandbox) {
  // Both sides use the same tools. A version manager's slow shim would flatter the sandbox.
  process.env.PATH = '/usr/local/bin:/usr/bin:/bin';
  printHeader(
    'starter',
    'games',
    'outside, s',
    'inside, s',
    'ratio',
    'less builds: outside, s',
    'inside, s',
    'ratio',
  );
  for (const language of languages) timeClass(language);
  process.exit();
}

printHeader('starter', 'games', 'plies', 'faults', 'arena, s', 'bare pipes, s', 'ratio');
for (const language of languages) {
  const command = buildStarter(language);
  const entrants = range(bots).map((index) => `bot${index}=${command}`);
  let startedAt = performance.now();
  const json = duelhall('arena', ...entrants, '--seed', '1', '--json', '--out', language);
  const arenaMs = performance.now() - startedAt;

  const { games } = JSON.parse(json);
  const scripts = games.map(questionsOf);
  const waiting = scripts.values();
  startedAt = performance.now();
  await Promise.all(
    range(availableParallelism()).map(async () => {
      for (const questions of waiting) await exchange(command, questions);
    }),
  );
  const bareMs = performance.now() - startedAt;
  const figures = [arenaMs / 1000, bareMs / 1000, arenaMs / bareMs].map((figure) => figure.toFixed(2));
  printRow(
    language,
    games.length,
    scripts.flat().length,
    games.filter(({ fault }) => fault).length,
    ...figures,
  );
}
