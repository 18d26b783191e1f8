import { Command, InvalidArgumentError } from 'commander';
import { boardOf, EMPTY } from '../../dist/games/labyrinth/board.js';
import { BUNDLED_BOARDS } from '../../dist/games/labyrinth/bundled-boards.js';
import { numberFrom } from '../support/options.js';

/** Bundled boards by name, or any as the search prints them. */
function readBoards(ids) {
  return ids.split(',').map((id) => {
    if (/^([.X|+-]{7}\/){6}[.X|+-]{7}$/.test(id))
      return { id, board: boardOf(id.replaceAll('/', '').replaceAll('.', EMPTY)) };
    const found = BUNDLED_BOARDS.find((bundled) => bundled.id === id);
    if (found === undefined) throw new InvalidArgumentError(`No bundled board is called ${id}.`);
    return found;
  });
}

/** A command with the flags that both game benchmarks take. */
export function benchmarkCommand(description, defaultEffort) {
  return new Command()
    .description(description)
    .option('--games <n>', 'games for each pair or board', numberFrom(1), 200)
    .option('--effort <share>', "share of master's budget", numberFrom(0, 1), defaultEffort)
    .option('--boards <ids>', 'boards, with commas between (default: the bundled ones)', readBoards)
    .option('--seed <n>', 'the same seed gives the same games', numberFrom(0), 1)
    .option('--max-seconds <n>', 'stop then, and report what there is', numberFrom(0), 600);
}

export function timeLimit(seconds) {
  const deadline = Date.now() + seconds * 1000;
  return { isOver: () => Date.now() >= deadline, msLeft: () => deadline - Date.now() };
}
