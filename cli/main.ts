#!/usr/bin/env node
import { CommanderError } from 'commander';
import { club } from '../games/club/cli/index.js';
import { duel } from '../games/duel/cli/index.js';
import { labyrinth } from '../games/labyrinth/cli/index.js';
import { tournament } from '../games/tournament/cli/index.js';
import { UserError } from '../server/base/errors.js';
import { VERSION } from '../shared/version.js';
import { addArenaCommands } from './arena.js';
import { addCheckCommand } from './check.js';
import { addOperatorCommands } from './operator.js';
import { Command } from './options.js';
import { endQuietlyOnClosedPipe, outliveOutput } from './output.js';
import { addBotCommand, addJoinCommand } from './room-commands.js';
import { addServeCommand } from './serve.js';
import { addStoreCommands } from './store-commands.js';
import type { TerminalGame } from './terminal-game.js';

const GAMES = [duel, club, labyrinth, tournament] as TerminalGame[];

const EXIT_BAD_INPUT = 1;
const EXIT_BAD_USAGE = 2;

const program = new Command('duelhall')
  .description('The Dueling Club and the Labyrinth, in live rooms and in the terminal.')
  .version(VERSION)
  .showHelpAfterError('Add --help for the options and some examples.')
  .examples([
    ['duelhall', 'serve both games to browsers'],
    ['duelhall duel roster.txt --stats', 'run a tournament'],
    ['duelhall labyrinth cloister', 'play the computer'],
    ['duelhall join http://localhost:3000/r/K7QM3X', 'play or watch in a room'],
    ['duelhall starter python', 'begin a bot of your own'],
  ])
  .hook('preAction', (_program, command) => {
    if (command.name() === 'serve') outliveOutput();
  })
  .exitOverride();

addServeCommand(program);
for (const game of GAMES) game.addCommands?.(program);
addJoinCommand(program, GAMES);
addBotCommand(program, GAMES);
addArenaCommands(program, GAMES);
addCheckCommand(program, GAMES);
addOperatorCommands(program);
addStoreCommands(program);
endQuietlyOnClosedPipe();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_USAGE;
  else if (error instanceof UserError) {
    process.stderr.write(`${error.message}\n`);
    process.exitCode = EXIT_BAD_INPUT;
  } else throw error;
}
