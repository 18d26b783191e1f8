import { InvalidArgumentError } from 'commander';
import { BUNDLED_BOARDS } from '../dist/games/labyrinth/bundled-boards.js';
import { chooseMove } from '../dist/games/labyrinth/computer/choose-move.js';
import { seededRandom } from '../dist/shared/random.js';
import { LEVELS } from '../dist/shared/table/state.js';
import { beginnerMove } from './labyrinth/beginner.js';
import { playGame, Tally } from './labyrinth/game.js';
import { benchmarkCommand, timeLimit } from './labyrinth/options.js';
import { percent, printHeader, printRow, rounded } from './support/tables.js';

const PLAYERS = [...LEVELS, 'beginner'];
const ALL_PAIRS = 'easy:random,medium:easy,master:medium,master:random,beginner:easy';

function readPairs(text) {
  const pairs = text.split(',').map((pair) => pair.split(':'));
  if (pairs.every((pair) => pair.length === 2 && pair.every((name) => PLAYERS.includes(name)))) return pairs;
  throw new InvalidArgumentError(`Expected pairs like master:easy, of ${PLAYERS.join(', ')}.`);
}

const options = benchmarkCommand('Plays the levels against each other, sides and boards alternating.', 1)
  .option('--pairs <list>', 'who plays whom', readPairs, readPairs(ALL_PAIRS))
  .parse()
  .opts();
const boards = options.boards ?? BUNDLED_BOARDS;
const time = timeLimit(options.maxSeconds);
const matches = options.pairs.map(([name, rival]) => ({
  name,
  rival,
  tally: new Tally(),
  moves: 0,
  ms: 0,
  slowest: 0,
}));

function playerCalled(name, random) {
  if (name === 'beginner') return (position) => beginnerMove(position, random);
  return (position) => chooseMove(position, name, random, name === 'master' ? options.effort : 1);
}

function timed(player, match) {
  return (position) => {
    const startedAt = performance.now();
    const move = player(position);
    const ms = performance.now() - startedAt;
    match.moves++;
    match.ms += ms;
    match.slowest = Math.max(match.slowest, ms);
    return move;
  };
}

// The pairs take turns, so that a run that is cut short has something on each.
for (let game = 0; game < options.games && !time.isOver(); game++)
  for (const match of matches) {
    const random = seededRandom(options.seed * 1_000_000 + game);
    const [side, otherSide] = game % 2 === 0 ? ['red', 'blue'] : ['blue', 'red'];
    const players = {
      [side]: timed(playerCalled(match.name, random), match),
      [otherSide]: playerCalled(match.rival, random),
    };
    const result = playGame(boards[Math.floor(game / 2) % boards.length].board, players, time.isOver);
    if (result !== null) match.tally.add(result, side);
  }

console.log(
  `Boards ${boards.map(({ id }) => id).join(', ')}; master's effort ${options.effort}; seed ${options.seed}.\n`,
);
printHeader(
  'player',
  'against',
  'games',
  'won',
  'drawn',
  'lost',
  'points',
  'mean plies',
  'ms a move',
  'slowest',
);
for (const { name, rival, tally, moves, ms, slowest } of matches) {
  const { games, won, drawn, lost, share, meanPlies } = tally;
  printRow(
    name,
    rival,
    games,
    won,
    drawn,
    lost,
    percent(share),
    ...[meanPlies, ms / moves, slowest].map(rounded),
  );
}
if (time.isOver()) console.log(`\nStopped at the limit of ${options.maxSeconds} s.`);
