import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { ProcessFamily } from '../../cli/programs/process-family.js';
import { checkProgram } from '../../games/duel/cli/check.js';
import { folderWith, runCli } from '../support/cli.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { projectPath } from '../support/samples.js';

const source = (file: string) => projectPath(`test/fixtures/duel-programs/${file}`);

describeNeeding(
  ['bwrap', 'python3', 'g++', 'javac'].every((name) => findProgram(name)),
  'Install bubblewrap, python3, g++ and javac.',
  'check duel',
  () => {
    let cwd: string;
    beforeAll(() => {
      cwd = mkdtempSync(join(tmpdir(), 'duelhall-'));
      execFileSync('g++', ['-o', join(cwd, 'duel'), source('duel.cpp')]);
    });
    afterAll(() => rmSync(cwd, { recursive: true }));

    // Each with the fewest duelers that can show it.
    it.each([
      ['housemates', 2, 'Housemates never duel'],
      ['beaten-challenges', 3, 'challenges nobody else'],
      ['beaten-moves', 2, 'moves no more'],
      ['beaten-score', 2, 'scores one point for each of its duelers who steps off'],
      ['ghosts', 3, "can't be challenged"],
      ['backwards', 3, 'each rival on the square once, in the order of the roster'],
      ['only-moved', 2, 'whether or not that rival has moved'],
      ['one-duel', 3, 'After a win, the challenger goes on'],
      ['tie-stops', 3, 'After a tie, the challenger goes on'],
      ['no-ties', 2, 'Equal energies tie'],
      ['no-drop', 2, "drops by the loser's energy"],
      ['loser-keeps', 2, 'drops to 0'],
      ['upside-down', 1, 'Ravenclaw y + 1'],
      ['wide-grid', 1, 'runs from 0 to 9'],
      ['round-zero', 1, 'count from 1'],
      ['endless', 1, 'until the grid is empty and no longer'],
      ['sorted', 2, 'in its order'],
      ['small-array', 21, 'lists each dueler'],
      ['spacing', 1, 'spacing'],
      ['no-blank', 1, 'One blank line'],
      ['crash', 1, 'stops early'],
    ])('catches the mistake %s with %i duelers', async (mistake, size, words) => {
      const launch = () => new ProcessFamily({ file: join(cwd, 'duel'), args: [mistake], options: { cwd } });
      const { roster, rule } = await checkProgram(launch, cwd, 'roster.txt');
      expect([roster.trim().split('\n').length, rule]).toEqual([size, expect.stringContaining(words)]);
    });

    it('passes the right one in C++, and leaves no file behind', async () => {
      const before = readdirSync(cwd);
      expect(await runCli(['check', 'duel', './duel', '--json'], { cwd })).toEqual({
        code: 0,
        stdout: '{"passed":true}\n',
        stderr: '',
      });
      expect(readdirSync(cwd)).toEqual(before);
    });

    it('gives both transcripts of the roster that fails, and exits 1', async () => {
      const { code, stdout } = await runCli(['check', 'duel', './duel spacing', '--json'], { cwd });
      const { roster, expected, got } = JSON.parse(stdout);
      expect([code, expected]).toEqual([1, (await runCli(['duel', '-'], { input: roster })).stdout]);
      expect(got).toContain('Ada moves to (9,4).');
    });

    it('passes the right ones in Python and Java in a class, and gives a CSV', async () => {
      const python = readFileSync(source('duel.py'), 'utf8');
      const folder = folderWith({
        'Ada.py': python,
        'Bo/src/club/Duel.java': readFileSync(source('Duel.java')),
        '=Cy.py': python.replace('o.house != d.house', 'o != d'),
        'Dee.c': 'oops',
        'Fay.js': 'process.exit(3)',
        'Eve.js':
          "console.log('At start of game:\\n' + require('fs').readFileSync('/dev/stdin', 'utf8')); for (let n = 0; n < 9999; n++) console.log(n)",
      });
      const { code, stdout, stderr } = await runCli(['check', 'duel', '--class', folder]);
      expect([code, ...stdout.trimEnd().split('\r\n').slice(1)]).toEqual([
        1,
        expect.stringMatching(
          /^"'=Cy",,"no","Housemates never duel\..*","\w+ \w( \d){3} \/ \w+ \w( \d){3}"$/,
        ),
        '"Ada",,"yes",,',
        '"Bo",,"yes",,',
        `"Dee",,"no","It doesn't build.",`,
        expect.stringMatching(/^"Eve",,"no"/),
        expect.stringMatching(/^"Fay",,"no","[^".]*code 3\.",/),
      ]);
      expect(stderr).toContain('It printed:\n    > roster.txt');
    });
  },
);
