import { constants, copyFileSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Argument } from 'commander';
import { printable } from 'duelhall/kit';
import { builtPath, type Command, UserError, writeLines } from 'duelhall/terminal';

interface Starter {
  file: string;
  compile?: string;
  run: string;
}

const IS_WINDOWS = process.platform === 'win32';

const STARTERS = {
  python: { file: 'bot.py', run: `${IS_WINDOWS ? 'py' : 'python3'} bot.py` },
  cpp: { file: 'bot.cpp', compile: 'g++ -std=c++17 -O2 -o bot bot.cpp', run: IS_WINDOWS ? 'bot' : './bot' },
  java: { file: 'Bot.java', compile: 'javac Bot.java', run: 'java Bot' },
  javascript: { file: 'bot.mjs', run: 'node bot.mjs' },
} satisfies Record<string, Starter>;

export function addStarterCommand(program: Command): void {
  program
    .command('starter')
    .description('write out a small Labyrinth bot, to make your own from')
    .addArgument(new Argument('<language>').choices(Object.keys(STARTERS)))
    .argument('[folder]', 'where to put it', '.')
    .examples([['duelhall starter python', 'write bot.py, and say how to run it']])
    .action((language: keyof typeof STARTERS, folder: string) => writeStarter(STARTERS[language], folder));
}

function writeStarter({ file, compile, run }: Starter, folder: string): Promise<void> {
  const path = join(folder, file);
  try {
    mkdirSync(folder, { recursive: true });
    copyFileSync(builtPath(`../examples/starters/${file}`), path, constants.COPYFILE_EXCL);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    throw new UserError(
      code === 'EEXIST' && syscall === 'copyfile'
        ? `${printable(path)} is there already, and is left as it is. Name another folder after the language.`
        : `Can't write ${printable(path)}: ${printable(message)}`,
    );
  }
  const place = resolve(folder) === process.cwd() ? '' : `, in ${printable(folder)}`;
  return writeLines([
    `Wrote ${printable(path)}. Its function "choose" is yours to improve. To try it${place}:`,
    '',
    ...(compile ? [`  ${compile}`] : []),
    `  npx duelhall arena "${run}" level:random --games 20`,
  ]);
}
