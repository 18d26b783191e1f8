import { BUNDLED_BOARDS } from '../dist/games/labyrinth/bundled-boards.js';
import { chooseMove } from '../dist/games/labyrinth/computer/choose-move.js';
import { Search } from '../dist/games/labyrinth/computer/search.js';
import { Solver } from '../dist/games/labyrinth/computer/solver.js';
import { range } from '../dist/shared/lists.js';
import { seededRandom } from '../dist/shared/random.js';
import { candidateBoards } from './labyrinth/candidates.js';
import { playGame, Tally } from './labyrinth/game.js';
import { benchmarkCommand, timeLimit } from './labyrinth/options.js';
import { numberFrom } from './support/options.js';
import { percent, printHeader, printRow, rounded } from './support/tables.js';

const PROOF_PLIES = 21;
const PROOF_POSITIONS = 50_000_000;
const RED_SHARE = { least: 0.4, most: 0.6 };
const DRAWN_SHARE_BELOW = 0.25;
/** The whims of `easy` in the opening are what makes the games differ. */
const OPENING_PLIES = 6;
const GAMES_BETWEEN_CHECKS = 20;

const options = benchmarkCommand('Measures how fair the bundled boards are, or searches for fair ones.', 0.02)
  .option('--search <n>', 'try up to this many new symmetric boards instead', numberFrom(1))
  .option('--tiles', 'give new boards neutral tiles as well as locks')
  .parse()
  .opts();
const time = timeLimit(options.maxSeconds);

/** Why the board fails the proof, or null if it passes. */
function proofFailure(board) {
  const search = new Search({ board, side: 'red' }, { positions: PROOF_POSITIONS, timeMs: time.msLeft() });
  const solver = new Solver(search, range(board.size).reverse());
  search.runUpTo(1, () => solver.prove(PROOF_PLIES));
  if (solver.forced) return `${solver.forced.moverWins ? 'Red' : 'Blue'} wins in ${solver.forced.plies}`;
  return solver.provenPlies < PROOF_PLIES ? `proven only to ${solver.provenPlies}` : null;
}

/** Whether the games so far miss a target by more than about two standard errors. */
function isHopeless({ games, share, drawn }) {
  const margin = 1 / Math.sqrt(games);
  return (
    share < RED_SHARE.least - margin ||
    share > RED_SHARE.most + margin ||
    drawn / games > DRAWN_SHARE_BELOW + margin
  );
}

function selfPlay(board) {
  const tally = new Tally();
  const openings = new Set();
  for (let game = 0; game < options.games; game++) {
    const random = seededRandom(options.seed * 1_000_000 + game);
    let opening = board.cells;
    const player = (position) => {
      if (position.history.ply <= OPENING_PLIES) opening = position.board.cells;
      if (position.history.ply < OPENING_PLIES) return chooseMove(position, 'easy', random);
      return chooseMove(position, 'master', random, options.effort);
    };
    const result = playGame(board, { red: player, blue: player }, time.isOver);
    if (result === null) break;
    tally.add(result, 'red');
    openings.add(opening);
    if (options.search && tally.games % GAMES_BETWEEN_CHECKS === 0 && isHopeless(tally)) break;
  }
  return { tally, openings: openings.size };
}

function verdictOn({ games, share, drawn }) {
  if (games < options.games) return time.isOver() ? 'out of time' : 'dropped early';
  if (share < RED_SHARE.least || share > RED_SHARE.most) return 'one-sided';
  return drawn / games < DRAWN_SHARE_BELOW ? 'fair' : 'drawish';
}

function report({ id, board }) {
  const failure = proofFailure(board);
  if (failure !== null) return printRow(id, failure, 0, '-', '-', '-', '-');
  const { tally, openings } = selfPlay(board);
  const { games, share, drawn, meanPlies } = tally;
  printRow(id, verdictOn(tally), games, openings, percent(share), percent(drawn / games), rounded(meanPlies));
}

console.log(
  `Self-play by master at effort ${options.effort} after ${OPENING_PLIES} plies by easy; seed ${options.seed}.`,
);
console.log(`Only boards with no forced win within ${PROOF_PLIES} plies are played.\n`);
printHeader('board', 'verdict', 'games', 'openings', "Red's points", 'drawn', 'mean plies');
const boards = options.search
  ? candidateBoards(seededRandom(options.seed), options.tiles)
  : (options.boards ?? BUNDLED_BOARDS);
let tried = 0;
for (const board of boards) {
  if (time.isOver() || ++tried > (options.search ?? Infinity)) break;
  report(board);
}
if (time.isOver()) console.log(`\nStopped at the limit of ${options.maxSeconds} s.`);
