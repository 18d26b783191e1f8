import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { UserError } from '../server/base/errors.js';
import type { CheckOptions, GameCheck, Step } from '../shared/seats/check-game.js';
import { printable } from '../shared/text/printable.js';
import { counted } from '../shared/words/format.js';
import { loadGame } from './load-file.js';
import { type Command, requestOption, seedOption, wholeNumber } from './options.js';
import { writeLines } from './output.js';
import type { TerminalGame } from './terminal-game.js';

export function addCheckCommand(program: Command, games: TerminalGame[]): void {
  const check = program.command('check').description('look for mistakes in a program');
  for (const game of games) game.addChecks?.(check);
  check
    .command('game')
    .description("play random games by a game's legalMoves, and show the shortest that goes wrong")
    .argument('<file>', 'a module whose default export is made by defineGame')
    .option('--games <n>', 'how many to play', wholeNumber(1, 1_000_000), 200)
    .addOption(requestOption())
    .addOption(seedOption('play other games than the usual ones'))
    .examples([['duelhall check game game.js', 'exit with 0 if all is well']])
    .action(runCheck);
}

function describeStep(step: Step, index: number): string {
  return `  ${index + 1}. ${'deadline' in step ? 'the deadline comes' : `seat ${step.seat}: ${JSON.stringify(step.command)}`}`;
}

function reportOf(name: string, found: GameCheck): string[] {
  if (found.ok)
    return [
      `${name}: no fault in ${counted(found.games, 'game')} of ${counted(found.moves, 'move')} in all.`,
    ];
  // The game's own lines of a stack are the ones that help.
  const cause = found.message
    .split('\n')
    .filter(
      (line) => !/\/dist\/(shared|cli)\/|\/node_modules\/commander\/|node:internal|<anonymous>\)$/.test(line),
    );
  const players = counted(found.players, 'player');
  const shown =
    found.steps.length === 0
      ? `It shows at the start of a game of ${players}.`
      : `It shows in this game of ${players}:`;
  return [`${name} has a fault.`, ...cause, '', shown, ...found.steps.map(describeStep)];
}

async function runCheck(file: string, options: CheckOptions): Promise<void> {
  const [game, { checkGame }] = await Promise.all([loadGame(file), import('../shared/seats/check-game.js')]);
  if (!game.seating?.rules.legalMoves)
    throw new UserError(
      `Can't check ${printable(file)}: that takes a game from defineGame, with seats and legalMoves.`,
    );
  const found = checkGame(game, options);
  const files = [game.view, game.styles].flatMap((url) =>
    url?.href.startsWith('file:') ? fileURLToPath(url.href) : [],
  );
  const missing = files
    .filter((path) => !existsSync(path))
    .map((path) => `A server will need ${path}, which isn't there yet.`);
  await writeLines([...reportOf(game.name, found), ...missing].map(printable));
  if (!found.ok) process.exitCode = 1;
}
