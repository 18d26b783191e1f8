import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { MAX_ROSTER_BYTES } from '../../games/duel/roster-file.js';
import { transcriptText } from '../../games/duel/transcript.js';
import { folderWith, runCli, startCli } from '../support/cli.js';
import { EMPTY_BOARD, SAMPLE_NAMES, samplePath, sampleRoster, sampleTranscript } from '../support/samples.js';

const PROMPT = 'Enter a game filename: ';

describe('duelhall duel', () => {
  it.each(SAMPLE_NAMES)('prints the transcript of %s byte for byte', async (name) => {
    expect(await runCli(['duel', samplePath(name)])).toEqual({
      code: 0,
      stdout: sampleTranscript(name),
      stderr: '',
    });
  });

  it('prefers a file to the built-in roster of its name', async () => {
    const { stdout } = await runCli(['duel', 'game3'], { cwd: folderWith({ game3: sampleRoster('game1') }) });
    expect(stdout).toBe(sampleTranscript('game1'));
  });

  it.each(['-', '/dev/stdin'])(
    'reads standard input as %s, and puts notes on standard error',
    async (path) => {
      const input = Buffer.from(`\ufeffOur club\n${sampleRoster('game1')}`, 'utf16le');
      const { stdout, stderr } = await runCli(['duel', path], { input });
      expect(stdout).toBe(sampleTranscript('game1'));
      expect(stderr).toContain('Line 1: Skipped "Our club" as a title.');
    },
  );

  it('also prompts on standard error when only its input is a terminal', async () => {
    const env = { NODE_OPTIONS: '--import=data:text/javascript,process.stdin.isTTY=true' };
    expect(await runCli(['duel'], { env, input: `${samplePath('game1')}\n` })).toEqual({
      code: 0,
      stdout: PROMPT + sampleTranscript('game1'),
      stderr: PROMPT,
    });
  });

  it('adds statistics after the transcript', async () => {
    const { stdout } = await runCli(['duel', samplePath('game2'), '--stats']);
    expect(stdout).toBe(`${sampleTranscript('game2')}
Statistics:
Duels: 2
Ties: 0
Most duels won: Harry and Hannah (1 each)
Winning houses: Gryffindor and Hufflepuff
Gryffindor duels: 1 won, 0 lost; energy left: 2
Ravenclaw duels: 0 won, 1 lost; energy left: 0
Hufflepuff duels: 1 won, 0 lost; energy left: 4
Slytherin duels: 0 won, 1 lost; energy left: 0
Survivors: 2, with 6 energy in all
`);
  });

  it('says so when nobody won a duel', async () => {
    const { stdout } = await runCli(['duel', '-', '--stats'], { input: 'Harry G 1 9 0' });
    expect(stdout).toContain('Most duels won: nobody\nWinning house: Gryffindor\n');
  });

  it('prints JSON that tells the same story', async () => {
    const report = JSON.parse((await runCli(['duel', samplePath('game2'), '--json'])).stdout);
    expect(transcriptText(report.roster, report.rounds)).toBe(sampleTranscript('game2'));
    expect(report.standings[0]).toMatchObject({ name: 'Harry', energy: 2, fate: 'scored' });
    expect(report.statistics).toMatchObject({ duels: 2, winningHouses: ['G', 'H'] });
  });

  it('runs 100,000 duelers', async () => {
    const { code, stdout } = await runCli(['duel', '-'], { input: 'A G 1 8 0\n'.repeat(100_000) });
    expect(code).toBe(0);
    expect(stdout.slice(-100)).toContain('Gryffindor: 100000\n');
  });

  it.each([[[]], [['--json']]])(
    'streams billions of ties until the reader leaves, with %j',
    async (flags) => {
      const { child, finished } = startCli(['duel', '-', ...flags]);
      child.stdin.end('A G 1 0 0\nB S 1 2 0\n'.repeat(50_000));
      await once(child.stdout, 'data');
      child.stdout.destroy();
      expect(await finished).toMatchObject({ code: 0, stderr: '' });
    },
  );
});

describe('the prompt for a roster', () => {
  it('comes again after a bad answer', async () => {
    const { code, stdout, stderr } = await runCli(['duel'], { input: `nowhere\n\n${samplePath('game1')}` });
    expect({ code, stdout }).toEqual({ code: 0, stdout: PROMPT.repeat(3) + sampleTranscript('game1') });
    expect(stderr).toBe("Can't use nowhere as a roster.\nThere is no such file.\n");
  });

  it.each([
    ['as it is', (path) => path],
    ['in double quotes', (path) => `"${path}"`],
    ['in single quotes', (path) => `'${path.replace("'", "'\\''")}' `],
    ['with backslashes', (path) => `${path.replace(/[ ']/g, '\\$&')} `],
    ['as a URL', (path) => pathToFileURL(path).href],
    ['from the home folder', () => "~/Jo's club.txt"],
  ])('takes a path %s', async (_, typed) => {
    const folder = folderWith({ "Jo's club.txt": sampleRoster('game1') });
    const input = `${typed(join(folder, "Jo's club.txt"))}\r\n`;
    const { stdout } = await runCli(['duel'], { input, env: { HOME: folder } });
    expect(stdout).toBe(PROMPT + sampleTranscript('game1'));
  });

  it('ends cleanly with the input', async () => {
    expect(await runCli(['duel'])).toEqual({ code: 0, stdout: `${PROMPT}\n`, stderr: '' });
  });
});

describe('a bad roster argument', () => {
  it.each([
    ['missing.txt', 'There is no such file.'],
    ['.', 'This is a folder.'],
    ['typo.txt', 'Line 1: Unknown house "Q"'],
    ['board.csv', 'looks like a Labyrinth board'],
    ['class.xlsx', 'This is a workbook'],
    ['\x1b[2J', "Can't use \\u001b[2J as a roster."],
  ])('%j exits 1 with a message', async (name, message) => {
    const cwd = folderWith({
      'typo.txt': 'Harry Q 10 0 5',
      'board.csv': EMPTY_BOARD,
      'class.xlsx': 'PK\x03\x04',
    });
    const { code, stdout, stderr } = await runCli(['duel', name], { cwd });
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr).toContain(message);
    expect(stderr.trimEnd().split('\n')).toHaveLength(2);
  });

  it('is refused as too large before its pipe ends', async () => {
    const { child, finished } = startCli(['duel', '-']);
    child.stdin.write(Buffer.alloc(MAX_ROSTER_BYTES + 1, 'a'));
    expect(await finished).toMatchObject({ code: 1, stderr: expect.stringContaining('16 MB at most') });
  });
});
