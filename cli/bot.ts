import { type Command, Option } from 'commander';
import { examplesHelp, levelOption, moveMsOption, nameOption, tokenOption } from './options.js';
import type { BotOptions } from './remote/play-as-bot.js';

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('let the computer or your own program play in a Labyrinth room or a tournament')
    .argument('<url>', "the room's link, or a private link to a seat")
    .addOption(levelOption('medium'))
    .addOption(
      new Option('--exec <command>', 'the program that plays, with your own rights').conflicts('level'),
    )
    .addOption(moveMsOption())
    .addOption(nameOption())
    .addOption(tokenOption())
    .addHelpText(
      'after',
      examplesHelp([
        ['duelhall bot http://localhost:3000/r/K7QM3X --level master', 'play one game, then exit'],
        ['duelhall bot http://localhost:3000/r/K7QM3X --exec "python3 bot.py"', 'let a program play'],
      ]),
    )
    .action(async (url: string, options: BotOptions) => {
      // Loaded here, so that the games from a file start without the socket libraries.
      const { runBot } = await import('./remote/play-as-bot.js');
      await runBot(url, options);
    });
}
