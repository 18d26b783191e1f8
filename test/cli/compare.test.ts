import { describe, expect, it } from 'vitest';
import { sequentialTest } from '../../cli/arena/compare.js';
import { seededRandom } from '../../shared/random.js';
import { folderWith, runCli } from '../support/cli.js';

const RUNS = 2000;

/** The share of each verdict, where `pair` draws the new bot's points from a pair of games. */
function simulate(pair: (random: () => number) => number) {
  const random = seededRandom(1);
  const shares = { better: 0, worse: 0, no_difference: 0, undecided: 0 };
  for (let run = 0; run < RUNS; run++) {
    const test = sequentialTest(50);
    let verdict = null;
    for (let pairs = 0; pairs < 2000 && !verdict; pairs++) verdict = test(pair(random));
    shares[verdict ?? 'undecided'] += 1 / RUNS;
  }
  return shares;
}

const game = (random, wins: number, draws = 0) => (random() < draws ? 0.5 : Number(random() < wins));

describe('the sequential test', () => {
  it.each([
    ['never draw', (random) => game(random, 0.5) + game(random, 0.5)],
    ['mostly draw', (random) => game(random, 0.5, 0.7) + game(random, 0.5, 0.7)],
    ['mostly win as Red', (random) => game(random, 0.9) + game(random, 0.1)],
    ['win both games of an opening or neither', (random) => 2 * game(random, 0.5)],
    ['trade many small wins for a few large ones', (random) => (random() < 1 / 3 ? 0 : 1.5)],
  ])('calls equal bots that %s different at most 1 time in 20', (_, pair) => {
    const { better, worse, no_difference } = simulate(pair);
    expect(better + worse).toBeLessThanOrEqual(0.05);
    expect(no_difference).toBeGreaterThan(0.9);
  });

  it('finds an edge of 50 Elo 19 times in 20', () => {
    const wins = 1 / (1 + 10 ** (-50 / 400));
    expect(simulate((random) => game(random, wins) + game(random, wins)).better).toBeGreaterThan(0.95);
  });
});

describe('compare', () => {
  const compare = async (...args: string[]) =>
    JSON.parse(
      (await runCli(['compare', '--json', '--seed', '1', '--out', 'out', ...args], { cwd: folderWith({}) }))
        .stdout,
    );
  const always = (move: string) =>
    `while read head; do for row in 1 2 3 4 5 6 7; do read row; done; echo "${move}"; done`;

  it.each([
    ['level:random', 'level:easy', 'better'],
    ['level:easy', 'level:random', 'worse'],
  ])('of %s and %s says %s', async (older, newer, verdict) => {
    expect(await compare(older, newer)).toMatchObject({ verdict, stopped: 'evidence' });
  });

  it('counts once a game that two bots with no chance keep playing', async () => {
    expect(await compare('echo no move', always('1 +'), '--opening-moves', '0')).toMatchObject({
      verdict: 'no_difference',
      stopped: 'repeats',
      games: 2,
      won: 2,
    });
  });
});
