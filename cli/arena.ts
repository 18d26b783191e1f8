import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { UserError } from '../server/base/errors.js';
import type { ArenaGame } from './arena/arena-game.js';
import type { ArenaOptions } from './arena/run-arena.js';
import { examplesHelp, moveMsOption, requestOption, seedOption, wholeNumber } from './options.js';
import type { TerminalGame } from './terminal-game.js';

export function addArenaCommands(program: Command, games: TerminalGame[]): void {
  const usual = games.find((game) => game.arena)?.arena;

  async function openGame(options: Pick<ArenaOptions, 'game' | 'request'>): Promise<ArenaGame> {
    if (options.game !== undefined)
      return (await import('./arena/seats-game.js')).seatsArena(options.game, options.request);
    if (!usual) throw new UserError('Name the game with --game FILE.');
    return usual.open(options);
  }

  const arena = program
    .command('arena')
    .description('play programs against each other; they run with your own rights')
    .argument('<entrants...>', 'two or more of: a command line, NAME=COMMAND, level:LEVEL')
    .option('--games <n>', 'games for each pair, half with each side', wholeNumber(1, 100_000), 2)
    .addOption(moveMsOption())
    .option('--game <file>', 'play this game, which has seats and legalMoves')
    .addOption(requestOption())
    .option('--opening-moves <n>', "each side's random moves before a game begins", wholeNumber(0, 20), 2)
    .addOption(seedOption("fix the openings and the levels' choices, to repeat a contest"))
    .option('--jobs <n>', 'games side by side', wholeNumber(1, 256), availableParallelism())
    .option('--out <folder>', 'keep results.json, standings.csv and games.csv there')
    .option('--watch', "show it live, round by round, on a tournament's wall and projector")
    .option('--pace-ms <n>', 'with --watch, the pause after each move', wholeNumber(0, 60_000), 400)
    .option('--json', 'print the standings and every game as JSON')
    .addOption(new Option('--csv', 'print the standings as CSV').conflicts('json'))
    .addHelpText(
      'after',
      examplesHelp([
        ['duelhall arena "python3 bot.py" level:random --games 20', 'try a bot'],
        ['duelhall arena Ada=./ada Bo="java Bot" level:easy --out week1', 'hold a contest'],
        ['duelhall arena --game game.js ./bot level:easy', 'play a game of your own'],
      ]),
    )
    .action(async (entrants: string[], options: ArenaOptions, command: Command) => {
      if (entrants.length < 2)
        command.error('error: a contest needs two entrants or more, such as level:random');
      if (options.request && options.game === undefined) command.error('error: --request needs --game');
      const { runArena } = await import('./arena/run-arena.js');
      await runArena(await openGame(options), entrants, options, games);
    });
  usual?.addOptions(arena);

  program
    .command('replay')
    .description("open one of the arena's games in the browser")
    .argument('<game>', "the game's number", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .argument('[results]', "a contest's folder or JSON file (default: the latest that had no --out)")
    .option('--game <file>', "the game's file, if it has moved since the contest")
    .addHelpText(
      'after',
      examplesHelp([
        ['duelhall replay 3', 'the third game of the latest contest'],
        ['duelhall replay 412 week1', 'a game of a contest that was kept with --out'],
      ]),
    )
    .action(async (number: number, results: string | undefined, { game }: { game?: string }) => {
      // Loaded here, so that the other commands start without the server's libraries.
      const { showGame } = await import('./arena/show-game.js');
      await showGame(
        (source) => openGame({ game: game ?? source?.file, request: source?.request }),
        number,
        results,
      );
    });
}
