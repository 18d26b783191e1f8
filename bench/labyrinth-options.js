import { Command, InvalidArgumentError } from 'commander';
import { BUNDLED_BOARDS } from '../dist/shared/games/labyrinth/bundled-boards.js';

export const numberFrom =
  (least, most = Infinity) =>
  (text) => {
    const value = Number(text);
    if (text.trim() !== '' && value >= least && value <= most) return value;
    throw new InvalidArgumentError(
      `Expected a number from ${least}${most === Infinity ? ' up' : ` to ${most}`}.`,
    );
  };

function bundledBoards(ids) {
  return ids.split(',').map((id) => {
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
    .option('--boards <ids>', 'bundled boards, with commas between (default: all)', bundledBoards)
    .option('--seed <n>', 'the same seed gives the same games', numberFrom(0), 1)
    .option('--max-seconds <n>', 'stop then, and report what there is', numberFrom(0), 600);
}

export function timeLimit(seconds) {
  const deadline = Date.now() + seconds * 1000;
  return { isOver: () => Date.now() >= deadline, msLeft: () => deadline - Date.now() };
}

export const percent = (share) => (Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`);
export const rounded = (value) => (Number.isNaN(value) ? '-' : String(Math.round(value)));
export const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHeader(...titles) {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}
