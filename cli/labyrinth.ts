import { Option } from 'commander';
import { DEFAULT_BOARD } from '../shared/games/labyrinth/bundled-boards.js';
import { addAnalyzeCommand } from './labyrinth-analyze.js';
import { BUNDLED_BOARD_IDS, loadBoard } from './labyrinth-file.js';
import { addLabyrinthCommand } from './labyrinth-play.js';
import { addStarterCommand } from './labyrinth-starter.js';
import type { TerminalGame } from './terminal-game.js';

export const labyrinth: TerminalGame<'labyrinth'> = {
  name: 'labyrinth',
  addCommands(program): void {
    addLabyrinthCommand(program);
    addAnalyzeCommand(program);
    addStarterCommand(program);
  },
  attend: async (visit, options) =>
    (await import('./remote/labyrinth-attend.js')).attendLabyrinth(visit, options),
  playAsBot: async (visit, options) => (await import('./remote/labyrinth-bot.js')).playInRoom(visit, options),
  matchBot: () => import('./remote/labyrinth-bot.js'),
  arena: {
    addOptions: (command) =>
      command.addOption(
        new Option('--board <file>', `a Labyrinth board file, or ${BUNDLED_BOARD_IDS}`)
          .default(DEFAULT_BOARD.id)
          .conflicts('game'),
      ),
    open: async ({ board = DEFAULT_BOARD.id }: { board?: string }) =>
      (await import('./labyrinth-arena.js')).labyrinthArena(await loadBoard(board)),
  },
};
