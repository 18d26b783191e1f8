import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { boardOf } from '../../games/labyrinth/board.js';
import { replayOf } from '../../games/labyrinth/cli/replay.js';
import { folderWith, runCli, startCli } from '../support/cli.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { projectPath } from '../support/samples.js';

const starter = (file: string) => readFileSync(projectPath(`examples/starters/${file}`), 'utf8');

async function arena(cwd: string, ...args: string[]) {
  const { code, stdout, stderr } = await runCli(['arena', '--json', ...args], { cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

describeNeeding(
  ['bwrap', 'python3', 'g++', 'javac'].every((name) => findProgram(name)),
  'Install bubblewrap, python3, g++ and javac.',
  "a class's contest",
  () => {
    it('plays five languages in the sandbox, and names those who fail, with their text kept as text', async () => {
      const cwd = folderWith({
        'class/Zoë Py.py': starter('bot.py'),
        'class/Cpp/src/main.cpp': starter('bot.cpp'),
        'class/java_1_2_Bot-1.java': starter('Bot.java'),
        'class/Js.mjs': starter('bot.mjs'),
        'class/C.c':
          '#include <stdio.h>\nint main() { char s[99]; for (int n = 1; fgets(s, 99, stdin); n++) if (n % 8 == 0) puts("1 +"), fflush(stdout); }',
        'class/=<b>.c': 'int main() { <script>; }',
        'class/Crash.py': 'import missing',
      });
      const { entrants, games } = await arena(cwd, '--class', 'class', '--games', '1', '--out', 'out');
      expect(
        Object.fromEntries(entrants.map((row) => [row.name, row.problem ?? [row.games, row.faults]])),
      ).toEqual({
        ...Object.fromEntries(['Zoë Py', 'Cpp', 'java', 'Js', 'C'].map((name) => [name, [4, 0]])),
        '=<b>': expect.stringMatching(/^It doesn't build\.\n.*error: expected/s),
        Crash: expect.stringMatching(/^It doesn't make a first move\.\n.*No module named 'missing'/s),
      });
      expect(games).toHaveLength(10);
      expect(readFileSync(join(cwd, 'out/marks.csv'), 'utf8')).toContain(
        `"'=<b>",,0,0,0,0,"It doesn't build."`,
      );
      const report = readFileSync(join(cwd, 'out/report.html'), 'utf8');
      expect(report.match(/<b>|<script|\bsrc=|url\(|https?:/g)).toEqual(['<script']);
      expect(report).toContain('&#60;script&#62;');
    });

    it("gives a pupil the same gauntlet whoever else is in the class, and won't resume with a changed program", async () => {
      const bot = starter('bot.py');
      const cwd = folderWith({
        'one/Bo.py': bot,
        'two/Bo.py': bot,
        'two/Ada.py': bot.replace('plies % 7', '0'),
      });
      const results = [];
      for (const name of ['one', 'two']) {
        const { entrants, games } = await arena(
          cwd,
          '--class',
          name,
          '--gauntlet',
          'level:random',
          '--seed',
          '1',
          '--out',
          `${name}/out`,
        );
        const { rank: _, ...row } = entrants.find((each) => each.name === 'Bo');
        results.push([
          row,
          games.filter(({ red, blue }) => [red, blue].includes('Bo')).map(({ moves }) => moves),
        ]);
      }
      expect(results[0][1]).toHaveLength(2);
      expect(results[1]).toEqual(results[0]);
      appendFileSync(join(cwd, 'two/Bo.py'), '# better');
      expect((await runCli(['arena', '--resume', 'two/out'], { cwd })).stderr).toMatch(
        /of Bo .* files have changed/,
      );
    });
  },
);

describe('--resume', () => {
  it('after a kill, plays no finished game again, and ends as an unbroken contest would', async () => {
    // Its fifth start waits to be killed.
    const bot = `echo >> starts; [ $(wc -l < starts) = 5 ] && read wait && touch stuck && { cat > /dev/null; exit; }
      while read head; do for row in 1 2 3 4 5 6 7; do read row; done; echo "1 +"; done`;
    const cwd = folderWith({ 'bot.sh': bot });
    const terms = [
      'sh bot.sh',
      'level:random',
      '--games',
      '8',
      '--seed',
      '1',
      '--jobs',
      '1',
      '--move-ms',
      '60000',
    ];
    const { child, finished } = startCli(['arena', ...terms, '--out', 'out'], { cwd });
    await expect.poll(() => existsSync(join(cwd, 'stuck'))).toBe(true);
    child.kill('SIGKILL');
    await finished;
    expect(readFileSync(join(cwd, 'out/marks.csv'), 'utf8')).toContain('The contest is not finished.');
    appendFileSync(join(cwd, 'out/latest-games.jsonl'), '{"number": 5, "re');
    const resumed = await arena(folderWith({}), '--resume', join(cwd, 'out'));
    expect(readFileSync(join(cwd, 'starts'), 'utf8')).toHaveLength(9);
    expect(resumed).toEqual(await arena(cwd, ...terms, '--out', 'whole'));
  });

  it('extends an odd contest on its own board, so that each pair has each opening with both sides', async () => {
    const cwd = folderWith({});
    const before = await arena(
      cwd,
      ...Array(3).fill('level:random'),
      '--games',
      '1',
      '--board',
      'vault',
      '--out',
      'out',
    );
    const { games } = await arena(cwd, '--resume', 'out', '--games', '4');
    expect(games.slice(0, 3)).toEqual(before.games);
    expect(games.map(({ number }) => number)).toEqual(Array.from({ length: 12 }, (_, index) => index + 1));
    expect(new Set(games.map(({ red, blue, start }) => [red, blue, start].join())).size).toBe(12);
    expect(new Set(games.map(({ start }) => start)).size).toBe(2);
  });
});

it('a replay blames the move that let a win be forced', () => {
  // Blue fills the gap in Red's column, where a - would have spoiled it.
  const board = boardOf(
    ['|     X', '      X', '|     X', '|     X', '|     X', '|     X', '|     X'].join(''),
  );
  const moves = [
    { lane: 3, tile: '-' },
    { lane: 2, tile: '|' },
  ];
  expect(replayOf(board, moves, 'blue')).toMatchObject({
    losingFrame: 2,
    verdict: expect.stringContaining('ply 2, | into row 2'),
  });
});
