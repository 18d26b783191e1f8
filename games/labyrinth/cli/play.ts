import { type Random, seededRandom } from 'duelhall/game';
import { LEVELS, type Level, VERSION } from 'duelhall/kit';
import {
  askForFile,
  type Command,
  drawSeed,
  levelOption,
  Prompter,
  seedOption,
  writeLines,
} from 'duelhall/terminal';
import { type Board, opponentOf, type Side } from '../board.js';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import { chooseMove } from '../computer/choose-move.js';
import { push, sideToMove, winningPath } from '../rules.js';
import { askForMove, BUNDLED_BOARD_IDS, loadBoard } from './prompt.js';
import {
  describePath,
  describePush,
  describeResult,
  drawBoard,
  GOODBYE,
  instructionLines,
  sideName,
} from './text.js';

type Opponent = Level | 'human';

interface LabyrinthOptions {
  level: Opponent;
  seed?: number;
}

const PLAYER: Side = 'red';

export function addLabyrinthCommand(program: Command): void {
  program
    .command('labyrinth')
    .description('play the Labyrinth against the computer, or a second person')
    .argument('[file]', `a board file, or ${BUNDLED_BOARD_IDS}; asked for if left out`)
    .addOption(levelOption('random').choices([...LEVELS, 'human']))
    .addOption(seedOption())
    .examples([
      [`duelhall labyrinth ${DEFAULT_BOARD.id}`, 'play on a built-in board'],
      ['duelhall labyrinth board.csv --seed 7', 'the same replies every time'],
      ['duelhall labyrinth board.csv < moves.txt', 'take the answers from a file'],
      ['duelhall labyrinth board.csv --level human', 'two people take turns'],
    ])
    .action(runLabyrinth);
}

async function runLabyrinth(file: string | undefined, options: LabyrinthOptions): Promise<void> {
  const { level, seed = drawSeed() } = options;
  const named = file === undefined ? undefined : await loadBoard(file);
  const prompter = new Prompter();
  try {
    await writeLines([`duelhall ${VERSION}: The Labyrinth`, '']);
    const board = named ?? (await askForBoard(prompter));
    if (!board) return await writeLines([GOODBYE]);
    await writeLines([
      ...instructionLines(PLAYER),
      level === 'human'
        ? 'A second person plays Blue. Take turns to answer.'
        : `The computer's level is ${level}, and its seed is ${seed}.`,
    ]);
    await play(board, level, seededRandom(seed), prompter);
  } finally {
    prompter.close();
  }
}

async function askForBoard(prompter: Prompter): Promise<Board | null> {
  await writeLines([`No board file? Type ${BUNDLED_BOARD_IDS} for a built-in board.`]);
  const board = await askForFile(prompter, 'Enter a board filename: ', loadBoard);
  if (board) await writeLines(['']);
  return board;
}

async function play(start: Board, level: Opponent, random: Random, prompter: Prompter): Promise<void> {
  let board = start;
  for (let ply = 0; ; ply++) {
    const side = sideToMove(ply);
    // Whom the words are for: between two people, whoever is to move.
    const player = level === 'human' ? side : PLAYER;
    if (side === player) await writeLines(['', ...drawBoard(board), '']);
    if (level === 'human') await writeLines([`${sideName(side)} to move.`]);
    const move =
      level === 'human' || side === PLAYER
        ? await askForMove(prompter, board)
        : chooseMove({ board, side }, level, random);
    if (move === null) return writeLines([GOODBYE]);
    if (move === 'surrender')
      return writeLines([
        '',
        ...drawBoard(board),
        '',
        level === 'human'
          ? `${sideName(side)} surrenders. ${sideName(opponentOf(side))} wins.`
          : `You surrender. ${describeResult(opponentOf(player), player)}`,
      ]);

    const pushed = push(board, side, move);
    board = pushed.board;
    await writeLines([describePush(side, move, pushed.forfeited, player)]);
    const path = winningPath(board, side);
    if (path)
      return writeLines([
        '',
        ...drawBoard(board, path),
        '',
        `${describePath(path)} ${describeResult(path.side, player)}`,
      ]);
  }
}
