import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { playGame } from '../bench/labyrinth/game.js';
import { timeLimit } from '../bench/labyrinth/options.js';
import { numberFrom } from '../bench/support/options.js';
import { SIDES } from '../dist/games/labyrinth/board.js';
import { BUNDLED_BOARDS } from '../dist/games/labyrinth/bundled-boards.js';
import { chooseMove } from '../dist/games/labyrinth/computer/choose-move.js';
import { movesToWin, onlySolution, winningLanes } from '../dist/games/labyrinth/puzzles/proofs.js';
import { LENGTHS, packBoard, WEEKS } from '../dist/games/labyrinth/puzzles/puzzle.js';
import { pick, seededRandom, shuffled } from '../dist/shared/random.js';

/** At the first step, no other lane may win even with this many moves more. */
const SPARE_MOVES = 2;
/** Of the puzzles of one length, the most that one side or one board may have. */
const SIDE_SHARE = 0.65;
const BOARD_SHARE = 0.4;
/** Most forced wins push one lane again and again, which will do only for some of the shortest puzzles. */
const ONE_LANE_SHARES = { 2: 0.6, 3: 0.3 };
/** Forced wins are looked for this near to a game's end. */
const LAST_PLIES = 18;

const options = new Command()
  .description('Finds and proves the Labyrinth puzzles in games of self-play. Run `npm run build` first.')
  .option('--seed <n>', 'the same seed gives the same puzzles', numberFrom(0), 1)
  .option('--weeks <n>', 'how many puzzles of each length', numberFrom(1), WEEKS)
  .option('--out <file>', 'the module to write', 'games/labyrinth/puzzles/mined.ts')
  .option('--max-seconds <n>', 'stop then', numberFrom(1), 1800)
  .option('--resume <file>', 'keep the search here when time runs out, and go on from it')
  .parse()
  .opts();

const limit = timeLimit(options.maxSeconds);
const isResumed = options.resume && existsSync(options.resume);
const saved = isResumed ? JSON.parse(readFileSync(options.resume, 'utf8')) : {};
const found = new Map(saved.found ?? LENGTHS.map((moves) => [moves, []]));
/** Every position of the games that gave a puzzle. */
const taken = new Set(saved.taken);

function positionsOfGame(start, random) {
  const positions = [];
  const player = (level) => (position) => {
    positions.push(position);
    return chooseMove(position, level, random);
  };
  const players = Object.fromEntries(SIDES.map((side) => [side, player(pick(['easy', 'medium'], random))]));
  playGame(start, players, () => false);
  return positions;
}

const hasRoom = (moves, share, isAlike) => found.get(moves).filter(isAlike).length < share * options.weeks;

const isWanted = (moves, turn, boardId) =>
  hasRoom(moves, 1, () => true) &&
  hasRoom(moves, SIDE_SHARE, (peer) => peer.turn === turn) &&
  hasRoom(moves, BOARD_SHARE, (peer) => peer.boardId === boardId);

function puzzleAt({ board, side: turn }, boardId) {
  const wanted = LENGTHS.filter((moves) => isWanted(moves, turn, boardId));
  if (wanted.length === 0 || taken.has(board.cells)) return null;
  const moves = movesToWin(board, turn, wanted.at(-1));
  if (!wanted.includes(moves)) return null;
  const puzzle = { board, turn, moves, boardId };
  // The straight tile alone is much quicker to follow, and rules most positions out.
  const solution = onlySolution(puzzle, []);
  if (!solution) return null;
  const isOneLane = new Set(solution).size === 1;
  if (isOneLane && !hasRoom(moves, ONE_LANE_SHARES[moves] ?? 0, (peer) => peer.isOneLane)) return null;
  if (winningLanes(board, turn, moves + SPARE_MOVES).length > 1 || !onlySolution(puzzle)) return null;
  return { ...puzzle, isOneLane };
}

const counts = () => [...found].map(([moves, { length }]) => `${length} in ${moves}`).join(', ');

let games = saved.games ?? 0;
for (; [...found.values()].some(({ length }) => length < options.weeks); games++) {
  if (limit.isOver()) {
    if (options.resume)
      writeFileSync(options.resume, JSON.stringify({ games, found: [...found], taken: [...taken] }));
    console.error(`Out of time after ${games} games, with ${counts()}.`);
    process.exit(1);
  }
  if (games % 500 === 499) console.error(`${games + 1} games: ${counts()}`);
  const { id, board } = BUNDLED_BOARDS[games % BUNDLED_BOARDS.length];
  const positions = positionsOfGame(board, seededRandom(options.seed * 1_000_000 + games));
  // One from a game, as its positions are much alike.
  for (const position of positions.slice(-LAST_PLIES)) {
    const puzzle = puzzleAt(position, id);
    if (!puzzle) continue;
    found.get(puzzle.moves).push(puzzle);
    for (const { board } of positions) taken.add(board.cells);
    break;
  }
}

const random = seededRandom(options.seed);
const byLength = [...found.values()].map((puzzles) => shuffled(puzzles, random));
const lines = byLength[0]
  .flatMap((_, week) => byLength.map((puzzles) => puzzles[week]))
  .map(({ turn, board }) => `${turn} ${packBoard(board)}`);
writeFileSync(
  options.out,
  `// Written by \`node scripts/mine-puzzles.js --seed ${options.seed}\`.

/** A line for each puzzle, in the order of their numbers: the side to move, and the packed board. */
export const MINED: string = \`${lines.join('\n')}\`;
`,
);
console.log(`Wrote ${lines.length} puzzles from ${games} games to ${options.out}.`);
