import { Option } from 'commander';
import type { ArenaGame, TerminalGame } from 'duelhall/terminal';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import { addAnalyzeCommand } from './analyze.js';
import { addLabyrinthCommand } from './play.js';
import { BUNDLED_BOARD_IDS, loadBoard } from './prompt.js';
import { addStarterCommand } from './starter.js';

export const labyrinth: TerminalGame<'labyrinth'> = {
  name: 'labyrinth',
  addCommands(program): void {
    addLabyrinthCommand(program);
    addAnalyzeCommand(program);
    addStarterCommand(program);
  },
  attend: async (visit, options) => (await import('./attend.js')).attendLabyrinth(visit, options),
  playAsBot: async (visit, options) => (await import('./bot.js')).playInRoom(visit, options),
  matchBot: () => import('./bot.js'),
  arena: {
    addOptions: (command) =>
      command.addOption(
        new Option('--board <file>', `a Labyrinth board file, or ${BUNDLED_BOARD_IDS}`)
          .default(DEFAULT_BOARD.id)
          .conflicts(['game', 'resume']),
      ),
    async open({ board = DEFAULT_BOARD.id, setup }: { board?: string; setup?: string }): Promise<ArenaGame> {
      const { labyrinthArena, savedBoard } = await import('./arena.js');
      return labyrinthArena(setup === undefined ? await loadBoard(board) : savedBoard(setup));
    },
  },
};
