import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readBoard } from '../../games/labyrinth/board-file.js';
import { lineAfter, openingLine } from '../../games/labyrinth/room/fold.js';
import { resultAfter } from '../../games/labyrinth/room/referee.js';
import { describeEnding } from '../../games/labyrinth/room/wording.js';
import { folderWith, runCli, startCli } from '../support/cli.js';
import { openHall } from '../support/hall.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { projectPath } from '../support/samples.js';

/** A folder to work in, which also holds what the commands remember. */
function desk(files = {}) {
  const cwd = folderWith(files);
  const options = { cwd, env: { XDG_STATE_HOME: cwd } };
  const run = (...args: string[]) => runCli(args, options);
  return {
    cwd,
    run,
    start: (...args: string[]) => startCli(args, options),
    read: (file: string) => (existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), 'utf8') : ''),
    async arena(...args: string[]) {
      const { code, stdout, stderr } = await run('arena', '--json', ...args);
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return JSON.parse(stdout);
    },
  };
}

/** A shell program that runs `turn` after each question. */
const eachTurn = (turn: string) =>
  `while read head; do for row in 1 2 3 4 5 6 7; do read row; done; ${turn}; done`;

const isRunning = (pid: string) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);

describeNeeding(
  ['python3', 'g++', 'javac'].every((name) => findProgram(name)),
  'python3, g++ or javac was not found.',
  'the starters',
  () => {
    it('run as the command says, and play the same legal games', async () => {
      const { cwd, run, arena } = desk();
      const played = [];
      for (const language of ['python', 'cpp', 'java', 'javascript']) {
        const { stdout } = await run('starter', language);
        const [, compile, command] = /\n\n(?: {2}(.*)\n)? {2}npx duelhall arena "(.*)"/.exec(stdout);
        if (compile) execSync(compile, { cwd });
        played.push((await arena(`bot=${command}`, 'level:random', '--seed', '1')).games);
      }
      expect(played[0].map(({ fault }) => fault)).toEqual([undefined, undefined]);
      expect(played).toEqual(Array(4).fill(played[0]));
    });

    it("beats random with the manual's change, which is never overwritten", async () => {
      const { cwd, run, read, arena } = desk();
      await run('starter', 'python');
      const [, change] = /```python\n(.*?)```/s.exec(readFileSync(projectPath('docs/bots.md'), 'utf8'));
      const changed = read('bot.py').replace(/def choose.*?\n\n/s, change);
      writeFileSync(join(cwd, 'bot.py'), changed);
      expect(await run('starter', 'python')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('there already'),
      });
      expect(read('bot.py')).toBe(changed);
      const [best] = (await arena('python3 bot.py', 'level:random', '--games', '10', '--seed', '1')).entrants;
      expect(best.name).toBe('python3 bot.py');
      expect(best.points).toBeGreaterThanOrEqual(9);
    });
  },
);

describe('arena', () => {
  it('gives games that follow the rules, and the same ones for a seed on any number of cores', async () => {
    const { arena } = desk();
    const contest = [
      'level:easy',
      'level:easy',
      `four=${eachTurn('echo "4 +"')}`,
      '--games',
      '4',
      '--seed',
      '7',
    ];
    const { games, entrants } = await arena(...contest, '--jobs', '3');
    expect(games).toHaveLength(12);
    expect(entrants.map(({ name }) => name).sort()).toEqual(['four', 'level:easy', 'level:easy (2)']);
    for (const { start, moves, winner, reason } of games)
      expect(resultAfter(moves.reduce(lineAfter, openingLine(readBoard(start).value)))).toMatchObject({
        winner,
        reason,
      });
    expect((await arena(...contest, '--jobs', '1')).games).toEqual(games);
  });

  it('reports each kind of fault with its line and the end of its log, safely for a terminal', async () => {
    const { run, read } = desk();
    const { code, stdout } = await run(
      ...['arena', '--games', '1', '--jobs', '4', '--out', 'kept'],
      "chatty=printf 'x\\033[2Jy\\n'",
      '@crash=yes early | head -c 3000000 >&2; echo last words >&2; exit 3',
      'endless=cat /dev/zero',
      'steady=yes "4 +"',
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(/chatty lost \d games? by a bad answer.*> x\\u001b\[2Jy\n/s);
    expect(stdout).toMatch(/@crash lost \d games? by a crash.*exited with code 3.*> last words\n/s);
    expect(stdout).toMatch(/endless lost \d games? by a bad answer/);
    expect(stdout).toMatch(/^ +1 +3 +3 +3 +0 +0 +0 .* steady$/m);
    expect(stdout).not.toContain('\x1b');
    expect(read('kept/results.json').length).toBeLessThan(50_000);
    expect(read('kept/standings.csv')).toContain("'@crash");
    expect((await run('arena', 'a', 'b', '--out', 'kept')).stderr).toContain('has a results.json already');
  });

  it('gives no point to a program that never answers, even against another such', async () => {
    const { run, read } = desk();
    const entrants = [
      'folder=/',
      'broken=exit 1',
      'prompt=echo "Your move?"',
      `sound=${eachTurn('echo "4 +"')}`,
    ];
    const { stdout } = await run('arena', ...entrants, '--out', 'kept');
    const rows = JSON.parse(read('kept/results.json')).entrants;
    expect(rows).toMatchObject([
      { name: 'sound', rank: 1, points: 6 },
      ...Array(3).fill({ rank: 2, points: 0, drawn: 0, lost: 6, faults: 6 }),
    ]);
    expect(stdout).toContain('prompt lost 6 games by a bad answer');
  });

  it('reads a bot that prints blank lines, a path with a space, and a name with one', async () => {
    const { cwd, arena } = desk();
    mkdirSync(join(cwd, 'Year 9'));
    for (const file of ['Year 9/bot', 'bot'])
      writeFileSync(join(cwd, file), `#!/bin/sh\n${eachTurn('printf "\\n4 +\\r\\n \\r\\n\\n"')}`, {
        mode: 0o755,
      });
    const given = [
      'Year 9/bot',
      'bot',
      'Mary Ann=sh Year 9/bot',
      'de la Cruz = ./bot',
      'env DEPTH=3 ./bot',
      './bot --depth=3',
    ];
    const { entrants } = await arena(...given, '--games', '1');
    expect(Object.fromEntries(entrants.map(({ name, faults }) => [name, faults]))).toEqual(
      Object.fromEntries(
        given
          .with(2, 'Mary Ann')
          .with(3, 'de la Cruz')
          .map((name) => [name, 0]),
      ),
    );
  });

  it('gives a first move its grace, and then tells why a program lost on time', async () => {
    const once = (then: string) => `read head; sleep 0.3; echo "4 +"; ${then}`;
    const { games } = await desk().arena(
      ...['--games', '1', '--move-ms', '50', '--jobs', '3', 'level:random'],
      `unflushed=${once('cat >/dev/null; echo "4 +"')}`,
      `spinning=${once('while :; do :; done')}`,
    );
    const lossOf = (name: string) =>
      games.find(({ red, blue }) => [red, blue].sort().join() === `level:random,${name}`);
    for (const name of ['unflushed', 'spinning']) {
      expect(lossOf(name).reason).toBe('time');
      expect(lossOf(name).moves.length).toBeGreaterThanOrEqual(2);
    }
    expect(lossOf('unflushed').fault.detail).toContain('after its input was closed');
  });

  it('charges no program for a time in which the arena itself stood still', async () => {
    const freezing = 'kill -STOP $PPID; sleep 0.6; kill -CONT $PPID';
    const second = eachTurn(`case "$head" in "red 2 "*) ${freezing};; esac; echo "4 +"`);
    const { games } = await desk().arena(`bot=${second}`, 'level:easy', '--games', '1', '--move-ms', '300');
    expect(games[0].reason).toBe('path');
  });

  it.each(['SIGINT', 'SIGTERM'])(
    'leaves no process after a game or %s, and keeps what was played',
    async (signal) => {
      const { start, read } = desk({
        'stubborn.sh': `trap '' INT TERM HUP
        sleep 600 & echo $! >>pids
        setsid sleep 600 & echo $! >>pids
        echo $$ >>pids
        [ -e played ] || { touch played; echo nonsense; }
        wait`,
      });
      const arena = start(
        'arena',
        'sh stubborn.sh',
        'level:random',
        '--jobs',
        '1',
        '--move-ms',
        '600000',
        '--json',
      );
      const pids = () => read('pids').trim().split('\n');
      await expect.poll(pids).toHaveLength(6);
      await expect.poll(() => pids().map(isRunning)).toEqual([false, false, false, true, true, true]);
      arena.child.kill(signal);
      const { code, stdout } = await arena.finished;
      expect(code).toBe(signal === 'SIGINT' ? 130 : 143);
      expect(JSON.parse(stdout)).toMatchObject({ planned: 2, games: [{ reason: 'bad_answer' }] });
      await expect.poll(() => pids().filter(isRunning)).toEqual([]);
    },
  );

  it('serves a game of the latest contest as a room', async () => {
    const { arena, start, run } = desk();
    const { games } = await arena('Ada=level:easy', 'Bo=echo "4 +"');
    const replay = start('replay', '2');
    await replay.waitFor('Ctrl-C');
    expect(replay.output.stdout).toContain('Bo lost by a crash');
    const [link] = /http\S+/.exec(replay.output.stdout);
    const { state, names } = await (await fetch(`${link.replace('/r/', '/api/rooms/')}/state`)).json();
    expect(state.play).toMatchObject({ moves: games[1].moves, result: { winner: 'blue', fault: 'crash' } });
    expect(names[state.play.seats.blue.person]).toBe('Ada');
    replay.child.kill('SIGINT');
    expect((await replay.finished).code).toBe(0);
    expect((await run('replay', '3')).stderr).toContain('There is no game 3 among the 2 games');
  });
});

it("with --watch, a game's replay has the fault that lost it", async () => {
  const { start, cwd } = desk();
  // Its second game stays open until the test has seen the first.
  const crasher = 'Bo=[ -e crashed ] && until [ -e go ]; do sleep 0.05; done; touch crashed; exit 3';
  const watched = start('arena', '--watch', '--pace-ms', '0', 'level:random', crasher, '--move-ms', '60000');
  await expect.poll(() => watched.output.stderr).toContain('view=projector');
  const [, url, code] = /(http:\S+)\/r\/(\w+)/.exec(watched.output.stderr);
  const hall = openHall(url);
  const { play } = await (await hall.join(code, 'tournament')).until(({ play }) => play.games[0]?.result);
  const { result } = (await hall.join(play.games[0].room, 'labyrinth')).state.play;
  expect(describeEnding(result)).toMatch(/'s program crashed\.$/);
  writeFileSync(join(cwd, 'go'), '');
  await watched.finished;
});

it('with --watch, plays the same games as a tournament whose wall shows them live', async () => {
  const { arena, start, cwd } = desk();
  // It holds its first game open until the test has seen the wall.
  const waiter = 'Waiter=until [ -e go ]; do sleep 0.05; done';
  const contest = ['level:easy', 'level:random', waiter, '--seed', '5', '--move-ms', '60000'];
  const watched = start('arena', '--json', '--watch', '--pace-ms', '0', ...contest);
  await expect.poll(() => watched.output.stderr).toContain('view=projector');
  const [, url, code] = /(http:\S+)\/r\/(\w+)/.exec(watched.output.stderr);
  const room = await openHall(url).join(code, 'tournament');
  await room.until(() => Object.keys(room.boards).length === 1);
  expect([room.state.play.rounds, Object.values(room.names)]).toEqual([
    6,
    expect.arrayContaining(['Waiter']),
  ]);
  await expect(room.send({ type: 'enter', name: 'Stranger' })).rejects.toMatchObject({ code: 'forbidden' });
  writeFileSync(join(cwd, 'go'), '');
  const { code: exit, stdout } = await watched.finished;
  const movesOf = ({ games }) =>
    games.map(({ red, start, moves, winner }) => ({ red, start, moves, winner }));
  expect([exit, movesOf(JSON.parse(stdout))]).toEqual([0, movesOf(await arena(...contest))]);
});

it('with --watch, ends a game in which neither program answers', async () => {
  const { stdout } = await desk().run('arena', '--json', '--watch', '--pace-ms', '0', 'exit 1', 'exit 2');
  expect(JSON.parse(stdout).entrants).toMatchObject(Array(2).fill({ points: 0, lost: 2 }));
});
