import type { Command } from 'commander';
import { UserError } from '../server/base/errors.js';
import { printable } from '../shared/text/printable.js';
import { examplesHelp, nameOption, tokenOption } from './options.js';
import type { JoinOptions, TerminalGame } from './terminal-game.js';

export function addJoinCommand(program: Command, games: TerminalGame[]): void {
  program
    .command('join')
    .description('watch a room, or take a free seat in it and play')
    .argument('<url>', "the room's link, or a private link to a seat")
    .option('--watch', 'never take a seat')
    .option('--rematch', 'after each game, ask whether to play another')
    .addOption(nameOption())
    .addOption(tokenOption())
    .addHelpText(
      'after',
      examplesHelp([
        ['duelhall join http://localhost:3000/r/K7QM3X --name Luna', 'play if a seat is free'],
        ['duelhall join http://localhost:3000/r/K7QM3X --watch', 'only watch'],
        ['duelhall join http://localhost:3000/r/K7QM3X > duel.txt', "save a duel's transcript"],
      ]),
    )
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
