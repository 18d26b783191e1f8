import { describe, expect, it } from 'vitest';
import { folderWith, runCli, startCli } from '../support/cli.js';
import { EMPTY_BOARD, projectPath } from '../support/samples.js';

const LANE_PROMPT = 'Choose a lane (1-7, or -1 to surrender): ';
const EMPTY_ROW = ',,,,,,\n';

function play(board: string, answers: string[], env = {}) {
  const options = { cwd: folderWith({ 'board.csv': board }), input: answers.join('\n'), env };
  return runCli(['labyrinth', 'board.csv', '--seed', '1'], options);
}

const repeated = (answers: string[], times: number) => Array(times).fill(answers).flat();

describe('duelhall labyrinth', () => {
  it('congratulates a winner under the final board', async () => {
    const { code, stdout, stderr } = await play(EMPTY_BOARD, repeated(['7', '|'], 7));
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^duelhall \d+\.\d+\.\d+: The Labyrinth\n/);
    expect(stdout).toContain('To leave at any time, press Ctrl-C.');
    expect(
      stdout
        .split(LANE_PROMPT)
        .at(-1)
        .match(/\(\|\) \|$/gm),
    ).toHaveLength(7);
    expect(stdout).toMatch(/Red has a path in column 7\. Congratulations, you win!\n$/);
  });

  it("consoles a player whose push completes the computer's path", async () => {
    const { code, stdout } = await play(`${EMPTY_ROW.repeat(6)},-,-,-,-,-,-`, ['1', '-']);
    expect(code).toBe(0);
    expect(stdout).toContain('7 > | (-)  -   -   -   -   -   -  | *\n');
    expect(stdout).toMatch(/Blue has a path in row 7\. Blue wins\. Better luck next time!\n$/);
  });

  it('ends on a surrender, though its input stays open', async () => {
    const { child, finished } = startCli(['labyrinth', 'cloister']);
    child.stdin.write('-1\n3\n');
    const { code, stdout } = await finished;
    expect(code).toBe(0);
    expect(stdout.split(LANE_PROMPT)[1]).toContain('3 > |  X   +   .   .   .   +   X  |');
    expect(stdout).toMatch(/You surrender\. Blue wins\. Better luck next time!\n$/);
  });

  it('asks again for a lane or tile that does not exist, at no cost', async () => {
    const { stdout } = await play(EMPTY_BOARD, ['0', '8', '2.5', '\x1b[2J', '', '3', 'X', '+']);
    expect(stdout.match(/Sorry, there is no \w+ ".*"/g).map((line) => line.slice(19))).toEqual([
      'lane "0"',
      'lane "8"',
      'lane "2.5"',
      'lane "\\u001b[2J"',
      'tile "X"',
    ]);
    expect(stdout.match(/^\w+ pushes/gm)).toEqual(['Red pushes', 'Blue pushes']);
    expect(stdout).toContain('Red pushes (+) into column 3.');
    expect(stdout).not.toContain('\x1b');
  });

  it('forfeits the turn of either side at a lock, and warns that only one can win', async () => {
    const { stdout, stderr } = await play('X,,,,,,\n'.repeat(7), ['1', '|']);
    expect(stdout).toMatch(
      /Sorry, a lock blocks column 1, so you forfeit this turn\.\n.*Blue forfeits the turn\./,
    );
    expect(stderr).toContain('Only Red can win');
  });

  it('repeats a game from the seed that it shows', async () => {
    const input = repeated(['2', '+', '5', '-'], 4).join('\n');
    const first = await runCli(['labyrinth', 'cloister'], { input });
    const seed = Number(/seed is (\d+)/.exec(first.stdout)[1]);
    const withSeed = (n) => runCli(['labyrinth', 'cloister', '--seed', String(n)], { input });
    const replies = ({ stdout }) => stdout.match(/^Blue .*/gm);
    expect(await withSeed(seed)).toEqual(first);
    expect(replies(await withSeed(seed + 1))).not.toEqual(replies(first));
  });

  it('loses no line of a long pipe', async () => {
    const { stdout } = await play(EMPTY_BOARD, [...repeated(['nine'.repeat(10)], 5000), '-1']);
    expect(stdout.match(/there is no lane/g)).toHaveLength(5000);
    expect(stdout).toContain('You surrender.');
  });

  it.each([[[]], [['3']]])('says goodbye when the input ends after %j', async (answers) => {
    expect(await play(EMPTY_BOARD, answers)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/: \nGoodbye\.\n$/),
    });
  });

  it('says goodbye on Ctrl-C', async () => {
    const { child, waitFor, finished } = startCli(['labyrinth', 'cloister']);
    await waitFor(LANE_PROMPT);
    child.kill('SIGINT');
    expect(await finished).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringMatching(/Goodbye\.\n$/),
    });
  });
});

describe('colour', () => {
  const board = `${EMPTY_ROW.repeat(6)},,,X,,,`;

  it('is red for Red, blue for Blue and none for a lock', async () => {
    const { stdout } = await play(board, ['7', '|'], { FORCE_COLOR: '1' });
    expect(stdout).toContain('  X   .   .  \x1b[31m(|)\x1b[39m |');
    expect(stdout.replaceAll('\x1b', '^')).toMatch(/\| \^\[34m\[[-|+]\]\^\[39m/);
  });

  it.each([{}, { NO_COLOR: '1' }, { FORCE_COLOR: '0' }])(
    'is left to the brackets in a pipe with %j',
    async (env) => {
      const { stdout } = await play(board, ['7', '|'], env);
      expect(stdout).not.toContain('\x1b');
      expect(stdout).toContain('(|) |');
      expect(stdout).toMatch(/> \| \[[-|+]\]/);
    },
  );
});

describe('choosing a board', () => {
  it('asks until it gets a good one, and offers the built-in boards', async () => {
    const cwd = folderWith({ 'short.csv': EMPTY_ROW.repeat(6) });
    const { code, stdout, stderr } = await runCli(['labyrinth'], {
      cwd,
      input: 'nowhere\nshort.csv\npinwheel\n',
    });
    expect(code).toBe(0);
    expect(stdout).toContain('Type cloister, pinwheel');
    expect(stdout.match(/Enter a board filename: /g)).toHaveLength(3);
    expect(stdout).toContain('1 > |  .   .   X   .   .   .   .  |');
    expect(stderr).toMatch(/no such file.*6 rows of 7 cells/s);
  });

  it('prefers a file to the built-in board of the same name', async () => {
    const { stdout } = await runCli(['labyrinth', 'pinwheel'], {
      cwd: folderWith({ pinwheel: EMPTY_BOARD }),
    });
    expect(stdout).toContain('1 > |  .   .   .   .   .   .   .  |');
  });

  it('ends cleanly when the board used up the input', async () => {
    const { code, stdout } = await runCli(['labyrinth', '-'], { input: EMPTY_BOARD });
    expect({ code, ending: stdout.slice(-9) }).toEqual({ code: 0, ending: 'Goodbye.\n' });
  });

  it('exits 1 for a bad argument', async () => {
    const result = await play('Harry G 10 0 5', []);
    expect(result).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('roster, not a board'),
    });
  });
});

describe('labyrinth --level human', () => {
  it("takes both sides' moves from a pipe, and shows the board before each", async () => {
    const { code, stdout } = await runCli(
      ['labyrinth', '--level', 'human', projectPath('examples/boards/empty.csv')],
      {
        input: '1\n-\n1\n-\n'.repeat(7),
      },
    );
    expect(code).toBe(0);
    expect(stdout.match(/^\w+(?= to move)/gm).join(' ')).toMatch(/^Red Blue( Red Blue){6}$/);
    expect(stdout).toMatch(/Blue has a path in row 1\. Congratulations, you win!\n$/);
  });
});
