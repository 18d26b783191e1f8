import { Option } from 'commander';
import { counted } from 'duelhall/kit';
import { type Command, wholeNumber, writeLines } from 'duelhall/terminal';
import { SIDES, type Side } from '../board.js';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import { type Analysis, analyze } from '../computer/analyze.js';
import { slideOf } from '../rules.js';
import { BUNDLED_BOARD_IDS, loadBoard } from './prompt.js';
import { drawBoard, drawTile, LANE_NOUNS, sideName } from './text.js';

interface AnalyzeOptions {
  turn: Side;
  timeMs: number;
  json?: boolean;
}

const DEFAULT_TIME_MS = 2000;
const MAX_TIME_MS = 24 * 60 * 60_000;

export function addAnalyzeCommand(program: Command): void {
  program
    .command('analyze')
    .description("find a Labyrinth board's best move, and any forced win")
    .argument('<file>', `a board file, - for standard input, or ${BUNDLED_BOARD_IDS}`)
    .addOption(new Option('--turn <side>', 'the side to move').choices(SIDES).default('red'))
    .option('--time-ms <n>', 'the longest it may think', wholeNumber(1, MAX_TIME_MS), DEFAULT_TIME_MS)
    .option('--json', 'print the result as JSON instead')
    .examples([
      [`duelhall analyze ${DEFAULT_BOARD.id}`, "Red's best opening"],
      ['duelhall analyze board.csv --turn blue --time-ms 60000', "think for a minute about Blue's move"],
    ])
    .action(runAnalyze);
}

async function runAnalyze(file: string, { turn, timeMs, json }: AnalyzeOptions): Promise<void> {
  const board = await loadBoard(file);
  const started = performance.now();
  const analysis = analyze(board, turn, { timeMs });
  const elapsedMs = performance.now() - started;
  const { best, positions, provenPlies } = analysis;
  const positionsPerSecond = positions && Math.round((1000 * positions) / elapsedMs);
  if (json)
    return writeLines([
      JSON.stringify({ turn, ...analysis, timeMs: Math.round(elapsedMs), positionsPerSecond }),
    ]);

  const pass = slideOf(board, turn, best.lane).blocked ? ', against a lock, to pass the turn' : '';
  await writeLines([
    ...drawBoard(board),
    '',
    `Best move: ${sideName(turn)} pushes ${drawTile(turn, best.tile)} into ${LANE_NOUNS[turn]} ${best.lane}${pass}.`,
    `Verdict: ${describeVerdict(analysis)}`,
    `Depth proved: ${describePlies(analysis.forced?.plies ?? provenPlies)}.`,
    `Positions: ${grouped(positions)} in ${(elapsedMs / 1000).toFixed(2)} s, ${grouped(positionsPerSecond)} a second.`,
  ]);
}

function describeVerdict({ forced, score }: Analysis): string {
  if (forced) return `${sideName(forced.winner)} wins by force in ${describePlies(forced.plies)}.`;
  return `no forced win found. The estimate is ${score.toFixed(2)}, from -1 (Blue wins) to 1 (Red wins).`;
}

function describePlies(plies: number): string {
  return counted(plies, 'ply', 'plies');
}

function grouped(number: number): string {
  return number.toLocaleString('en-US');
}
