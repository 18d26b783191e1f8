import type { TerminalGame } from 'duelhall/terminal';
import {
  askForFile,
  type Command,
  classOption,
  isFile,
  jobsOption,
  loadFile,
  noSandboxOption,
  Prompter,
  writeLines,
  writeText,
} from 'duelhall/terminal';
import { BUNDLED_ROSTERS } from '../bundled-rosters.js';
import type { Roster } from '../dueler.js';
import { MAX_ROSTER_BYTES, readRoster } from '../roster-file.js';
import type { CheckOptions } from './check.js';
import { jsonReportPieces, textReportLines } from './report.js';

interface DuelOptions {
  stats?: boolean;
  json?: boolean;
}

export const duel: TerminalGame<'duel'> = {
  name: 'duel',
  addCommands: addDuelCommand,
  addChecks: addCheckCommand,
  attend: async (visit) => (await import('./watch.js')).watchDuel(visit),
};

function addDuelCommand(program: Command): void {
  program
    .command('duel')
    .description("print a Dueling Club tournament's transcript")
    .argument(
      '[file]',
      'a roster, with lines such as "Harry G 10 0 5" (name, house, energy, x, y), a built-in one such as game3, or - for standard input; asked for if left out',
    )
    .option('--stats', 'add statistics after the transcript')
    .option('--json', 'print the rounds, standings and statistics as JSON instead')
    .examples([
      ['duelhall duel game3', "print a built-in roster's transcript"],
      ['duelhall duel roster.txt', 'or that of your own'],
      ['duelhall duel class.csv --stats', 'and who won the most duels'],
      ['echo "Harry G 10 0 5" | duelhall duel -', 'try it without a file'],
      ['duelhall duel roster.txt --json > out.json', 'save it for another program'],
    ])
    .action(runDuel);
}

function addCheckCommand(check: Command): void {
  check
    .command('duel')
    .description("test a Dueling Club program, which is sent a roster file's name and prints the transcript")
    .argument('[command]', 'its command line, which runs with your own rights')
    .addOption(classOption())
    .addOption(noSandboxOption())
    .addOption(jobsOption('submissions'))
    .option('--json', 'print the result as JSON')
    .examples([
      ['duelhall check duel "python3 duel.py"', 'show a smallest roster that it gets wrong'],
      ['duelhall check duel --class submissions > checks.csv', 'check a class, in a sandbox'],
    ])
    .action(async (command: string | undefined, options: CheckOptions, self: Command) => {
      if (!command === (options.class === undefined))
        self.error('error: give either a command line or --class');
      const { checkClass, checkCommand } = await import('./check.js');
      await (command ? checkCommand(command, options) : checkClass(options.class ?? '', options));
    });
}

async function runDuel(file: string | undefined, { stats = false, json }: DuelOptions): Promise<void> {
  const roster = file === undefined ? await askForRoster() : await loadRoster(file);
  if (!roster) return;
  await (json ? writeText(jsonReportPieces(roster)) : writeLines(textReportLines(roster, stats)));
}

/** `name` may be a bundled roster's id, unless a file has that name. */
async function loadRoster(name: string): Promise<Roster> {
  const bundled = BUNDLED_ROSTERS.find(({ id }) => id === name.toLowerCase());
  const reading = bundled && !isFile(name) ? readRoster(bundled.text) : undefined;
  if (reading?.ok) return reading.value;
  return loadFile(name, { noun: 'roster', maxBytes: MAX_ROSTER_BYTES, read: readRoster });
}

async function askForRoster(): Promise<Roster | null> {
  // The output is compared byte for byte, so it holds the prompt and the transcript and nothing else.
  const prompter = new Prompter({ echo: false });
  try {
    return await askForFile(prompter, 'Enter a game filename: ', loadRoster);
  } finally {
    prompter.close();
  }
}
