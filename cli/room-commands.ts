import { Option } from 'commander';
import { UserError } from '../server/base/errors.js';
import { cleanName } from '../shared/room/people.js';
import { printable } from '../shared/text/printable.js';
import { interruptibly } from './long-task.js';
import { type Command, levelOption, moveMsOption, nameOption, tokenOption } from './options.js';
import type { BotOptions, JoinOptions, TerminalGame } from './terminal-game.js';

export function addJoinCommand(program: Command, games: TerminalGame[]): void {
  program
    .command('join')
    .description('watch a room, or take a free seat in it and play')
    .argument('<url>', "the room's link, or a private link to a seat")
    .option('--watch', 'never take a seat')
    .option('--rematch', 'after each game, ask whether to play another')
    .addOption(nameOption())
    .addOption(tokenOption())
    .examples([
      ['duelhall join http://localhost:3000/r/K7QM3X --name Luna', 'play if a seat is free'],
      ['duelhall join http://localhost:3000/r/K7QM3X --watch', 'only watch'],
      ['duelhall join http://localhost:3000/r/K7QM3X > duel.txt', "save a duel's transcript"],
    ])
    .action(async (url: string, options: JoinOptions) => {
      // Loaded here, so that the games from a file start without the socket libraries.
      const { visitRoom } = await import('./remote/visit.js');
      await visitRoom(url, options, (visit) => {
        const { code, state } = visit.room;
        const game = games.find(({ name }) => name === state.game);
        if (!game)
          throw new UserError(`Room ${code} plays ${printable(state.game)}, which only a browser can show.`);
        return game.attend(visit, options);
      });
    });
}

export function addBotCommand(program: Command, games: TerminalGame[]): void {
  program
    .command('bot')
    .description('let the computer or your own program play in a room or a tournament')
    .argument('<url>', "the room's link, or a private link to a seat")
    .addOption(levelOption('medium'))
    .addOption(
      new Option('--exec <command>', 'the program that plays, with your own rights').conflicts('level'),
    )
    .addOption(moveMsOption())
    .addOption(nameOption())
    .addOption(tokenOption())
    .examples([
      ['duelhall bot http://localhost:3000/r/K7QM3X --level master', 'play one game, then exit'],
      ['duelhall bot http://localhost:3000/r/K7QM3X --exec "python3 bot.py"', 'let a program play'],
    ])
    .action((url: string, options: BotOptions) => runBot(url, options, games));
}

/** The mark begins the name, so that every page, table and terminal shows it, even where the name is cut short. */
function markedAsBot(name = ''): string {
  return cleanName(`[bot] ${cleanName(name) || 'Program'}`);
}

async function runBot(url: string, options: BotOptions, games: TerminalGame[]): Promise<void> {
  const { level, exec, token } = options;
  if (exec?.trim() === '') throw new UserError('--exec needs a command, such as "python3 bot.py".');
  const name = exec ? markedAsBot(options.name) : (options.name ?? `Bot (${level})`);
  // Loaded here, so that the games from a file start without the socket libraries.
  const { visitRoom } = await import('./remote/visit.js');
  await visitRoom(url, { token, name }, (visit) => {
    const { code, state } = visit.room;
    const { playAsBot } = games.find((game) => game.name === state.game) ?? {};
    if (!playAsBot)
      throw new UserError(`Room ${code} has no seats for a bot: it plays ${printable(state.game)}.`);
    return interruptibly((stop) => {
      stop.addEventListener('abort', visit.leave);
      return playAsBot(visit, { ...options, name }, games);
    });
  });
}
