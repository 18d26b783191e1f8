import { Option } from 'commander';
import { UserError } from '../server/base/errors.js';
import type { OpenGame } from './arena/arena-game.js';
import type { CompareOptions } from './arena/compare.js';
import type { ArenaOptions } from './arena/run-arena.js';
import {
  type Command,
  classOption,
  jobsOption,
  moveMsOption,
  noSandboxOption,
  requestOption,
  seedOption,
  wholeNumber,
} from './options.js';
import type { TerminalGame } from './terminal-game.js';

export function addArenaCommands(program: Command, games: TerminalGame[]): void {
  const usual = games.find((game) => game.arena)?.arena;

  const openGame: OpenGame = async (options) => {
    if (options.game !== undefined)
      return (await import('./arena/seats-game.js')).seatsArena(options.game, options.request);
    if (!usual) throw new UserError('Name the game with --game FILE.');
    return usual.open(options);
  };

  /** Adds what `arena` and `compare` both take. */
  function withPlayOptions(command: Command): Command {
    const terms = [
      moveMsOption(),
      new Option('--game <file>', 'play this game, which has seats and legalMoves'),
      requestOption(),
      new Option('--opening-moves <n>', "each side's random moves before a game begins")
        .argParser(wholeNumber(0, 20))
        .default(2),
      seedOption("fix the openings and the levels' choices, to repeat a contest"),
      new Option('--out <folder>', 'keep the report, the tables and the games there'),
    ];
    for (const option of terms) command.addOption(option.conflicts('resume'));
    usual?.addOptions(command);
    return command.addOption(jobsOption('games')).hook('preAction', () => {
      const { request, game } = command.opts();
      if (request && game === undefined) command.error('error: --request needs --game');
    });
  }

  withPlayOptions(program.command('arena'))
    .description(
      "play programs against each other; a class's run in a sandbox, and others with your own rights",
    )
    .argument('[entrants...]', 'each a command line, NAME=COMMAND or level:LEVEL')
    .option('--games <n>', 'games for each pair, half with each side (default: 2)', wholeNumber(1, 100_000))
    .addOption(classOption().conflicts('resume'))
    .addOption(noSandboxOption())
    .addOption(
      new Option(
        '--gauntlet',
        'play each program against the levels only: those named, or else all',
      ).conflicts(['resume', 'watch']),
    )
    .option('--resume <folder>', 'go on with the contest saved there, or with --games extend it')
    .addOption(
      new Option('--watch', "show it live, round by round, on a tournament's wall and projector").conflicts(
        'resume',
      ),
    )
    .option('--pace-ms <n>', 'with --watch, the pause after each move', wholeNumber(0, 60_000), 400)
    .option('--json', 'print the standings and every game as JSON')
    .addOption(new Option('--csv', 'print the standings as CSV').conflicts('json'))
    .examples([
      ['duelhall arena "python3 bot.py" level:random --games 20', 'try a bot'],
      ['duelhall arena --class submissions --out week1', "hold a class's contest"],
      ['duelhall arena --class moodle.zip --gauntlet --out marks', 'mark each pupil against the levels'],
      ['duelhall arena --resume week1 --games 10', 'go on, up to 10 games for each pair'],
      ['duelhall arena --game game.js ./bot level:easy', 'play a game of your own'],
    ])
    .action(async (entrants: string[], options: ArenaOptions, command: Command) => {
      if (options.resume !== undefined && entrants.length > 0)
        command.error('error: --resume takes no entrants, since the contest has its own');
      if ((options.resume ?? options.class) === undefined && entrants.length < (options.gauntlet ? 1 : 2))
        command.error('error: a contest needs two entrants or more, such as level:random, or --class');
      await (await import('./arena/run-arena.js')).runArena(openGame, entrants, options, games);
    });

  withPlayOptions(program.command('compare'))
    .description('play two entrants until it is clear whether the new one is better')
    .argument('<old>', 'a command line, NAME=COMMAND or level:LEVEL')
    .argument('<new>', 'another')
    .option('--elo <n>', 'a difference below this may be called none', wholeNumber(1, 400), 50)
    .option('--games <n>', 'the most games to play', wholeNumber(2, 1_000_000), 4000)
    .option('--json', 'print the verdict as JSON')
    .examples([['duelhall compare "python3 old.py" "python3 bot.py"', 'did the change help?']])
    .action(async (older: string, newer: string, options: CompareOptions) => {
      await (await import('./arena/compare.js')).runCompare(await openGame(options), [older, newer], options);
    });

  program
    .command('replay')
    .description("open one of the arena's games in the browser")
    .argument('<game>', "the game's number", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .argument('[results]', "a contest's folder or JSON file (default: the latest that had no --out)")
    .option('--game <file>', "the game's file, if it has moved since the contest")
    .examples([
      ['duelhall replay 3', 'the third game of the latest contest'],
      ['duelhall replay 412 week1', 'a game of a contest that was kept with --out'],
    ])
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
