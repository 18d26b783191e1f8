import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { folderWith, runCli, startCli } from '../support/cli.js';
import { openHall } from '../support/hall.js';
import { projectPath } from '../support/samples.js';

const FOUR = projectPath('examples/four-in-a-row/game.js');
const EIGHTS = projectPath('examples/eights/game.js');
const FIRST = 'first=while read line; do echo 0; done';
const LOGGING = 'logging=while read -r line; do printf "%s\\n" "$line" >>asked; echo 0; done';

/** A folder with `game.mjs`, in which the seats take turns to count, unless `parts` say otherwise. */
function desk(parts = '') {
  const cwd = folderWith({
    'game.mjs': `import { accept, defineGame, outcomeFor, refuse, z } from '${pathToFileURL(projectPath('dist/shared/game.js'))}';
      export default defineGame({
        name: 'counting', seats: 2, commands: { count: {} }, events: { counted: {} },
        begin: () => ({ count: 0 }),
        turn: ({ count }) => count % 2,
        legalMoves: () => [{ type: 'count' }],
        decide: () => accept({ type: 'counted' }),
        apply: ({ count }) => ({ count: count + 1 }),
        outcome: ({ count, seats }) => (count === 6 ? outcomeFor(seats, 1, 'six') : null),
        ${parts}
      });`,
  });
  const options = { cwd, env: { XDG_STATE_HOME: cwd } };
  const run = (...args: string[]) => runCli(args, options);
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  return {
    cwd,
    run,
    read,
    start: (...args: string[]) => startCli(args, options),
    asked: () =>
      read('asked')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    async arena(game: string, ...args: string[]) {
      const { code, stdout, stderr } = await run('arena', '--json', '--game', game, ...args);
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      return JSON.parse(stdout);
    },
  };
}
const ONE_GAME = ['--games', '1', '--opening-moves', '0'];

describe('arena --game', () => {
  it('sends the state, the seat, the moves and the time, and plays the move at the index', async () => {
    const { arena, asked } = desk();
    const { games } = await arena(FOUR, LOGGING, 'last=yes 6', ...ONE_GAME, '--move-ms', '900');
    expect(asked()[0]).toEqual({
      state: { columns: Array(7).fill([]), turn: 0, last: null, seats: expect.any(Array), since: 0 },
      seat: 0,
      moves: [0, 1, 2, 3, 4, 5, 6].map((column) => ({ type: 'drop', column })),
      ms: 900,
      sealed: {},
    });
    expect(games).toMatchObject([{ red: 'logging', winner: 'red', reason: 'four' }]);
    expect(games[0].moves.map(({ command }) => command.column)).toEqual([0, 6, 0, 6, 0, 6, 0]);
  });

  it('shows a program its own hand, and no other secret', async () => {
    const { arena, asked } = desk();
    await arena(EIGHTS, LOGGING, 'level:random', '--seed', '1', '--jobs', '1');
    const seen = new Set(asked().map(({ seat, sealed }) => `${seat} ${Object.keys(sealed)}`));
    expect([...seen]).toEqual(['0 hand:0', '1 hand:1']);
  });

  it.each([
    [FOUR, 'level:easy'],
    [EIGHTS, 'level:random'],
  ])('repeats a contest from its seed on any number of cores (%#)', async (game, level) => {
    const { arena } = desk();
    const gamesOn = async (jobs: string) =>
      (await arena(game, FIRST, level, '--seed', '3', '--jobs', jobs)).games;
    const games = await gamesOn('1');
    expect(games.map(({ start, fault }) => [start.moves.length, fault])).toEqual(
      Array(2).fill([4, undefined]),
    );
    expect(await gamesOn('2')).toEqual(games);
  });

  it.each([
    ['twice running', 'turn: ({ count }) => (count < 4 ? 0 : 1)', [0, 0, 0, 0, 1, 1]],
    ['at once', 'turn: () => [0, 1]', [0, 1, 0, 1, 0, 1]],
    [
      'after a deadline',
      `legalMoves: ({ count }) => (count === 2 ? [] : [{ type: 'count' }]),
       deadline: ({ since }) => since + 3_600_000, onDeadline: () => [{ type: 'counted' }]`,
      [0, 1, 'deadline', 1, 0, 1],
    ],
  ])('plays seats that move %s', async (_how, parts, movers) => {
    const { games } = await desk(parts).arena('game.mjs', FIRST, FIRST, ...ONE_GAME);
    expect(games[0].moves.map(({ seat = 'deadline' }) => seat)).toEqual(movers);
    expect(games[0]).toMatchObject({ winner: 'blue', reason: 'six' });
  });

  it('draws a game that never ends', async () => {
    const { games } = await desk('outcome: () => null').arena('game.mjs', FIRST, FIRST, ...ONE_GAME);
    expect([games[0].winner, games[0].reason, games[0].moves.length]).toEqual([null, 'length', 2000]);
  });

  it('shortens an opening that would end the game', async () => {
    const { games } = await desk().arena('game.mjs', FIRST, FIRST, '--games', '1', '--opening-moves', '5');
    expect([games[0].start.moves.length, games[0].moves.length]).toEqual([4, 2]);
  });

  it('gives no point for an index that is out of range, even against a crash', async () => {
    const { games } = await desk().arena(FOUR, 'yes 7', 'exit 1', ...ONE_GAME);
    expect(games[0]).toMatchObject({
      winner: null,
      fault: { reason: 'bad_answer', detail: expect.stringContaining('from 0 to 6') },
      blueFault: { reason: 'crash' },
    });
  });

  it.each([
    [
      "apply({ count }) { if (count === 3) throw new Error('Oops'); return { count: count + 1 }; }",
      FIRST,
      /In game 1, at ply 4: .*Oops.*game\.mjs:\d+/,
    ],
    [
      "decide: () => refuse('forbidden', 'no', 'Never.')",
      FIRST,
      /lists \{"type":"count"\}, which is refused: Never/,
    ],
    ['legalMoves: () => []', FIRST, /no seat that is to move has a legal move/],
    [
      "legalMoves: () => [{ type: 'count' }, { type: 'count' }], decide() { throw new Error('Oops'); }",
      'level:easy',
      /In game 1, at ply 1: .*Oops/,
    ],
  ])('blames the game, and no program, for a fault in the rules (%#)', async (parts, entrant, message) => {
    const { run, read } = desk(parts);
    const { code, stderr } = await run(
      'arena',
      '--game',
      'game.mjs',
      entrant,
      FIRST,
      ...ONE_GAME,
      '--out',
      'kept',
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining('The game game.mjs has a fault')]);
    expect(stderr).toMatch(message);
    expect(JSON.parse(read('kept/results.json')).games).toEqual([]);
  });

  it.each([
    ['', [EIGHTS, 'level:easy'], 'The only level of this game is random'],
    ['seats: 3', ['game.mjs', FIRST], 'not a game that two can play'],
    ['requestSchema: z.object({ size: z.int() })', ['game.mjs', FIRST], '--request'],
    ['', [FOUR, FIRST, '--board', 'cloister'], 'cannot be used with'],
  ])('refuses what it cannot play (%#)', async (parts, args, message) => {
    expect((await desk(parts).run('arena', '--game', ...args, FIRST)).stderr).toContain(message);
  });

  it('replays a game with the same deal, up to the fault that ended it', async () => {
    const { arena, start, asked } = desk();
    const quitter =
      'for turn in 1 2; do read -r line; printf "%s\\n" "$line" >>asked; [ $turn = 2 ] || echo 0; done';
    await arena(EIGHTS, quitter, 'level:random', '--games', '1', '--seed', '1');
    const replay = start('replay', '1');
    await replay.waitFor('Ctrl-C');
    const [link] = /http\S+/.exec(replay.output.stdout);
    const { state } = await (await fetch(`${link.replace('/r/', '/api/rooms/')}/state`)).json();
    const { top, counts, deck } = asked().at(-1).state;
    expect(state.play).toMatchObject({
      top,
      counts,
      deck,
      $table: { result: { winner: '1', fault: 'crash' } },
    });
    replay.child.kill('SIGINT');
    await replay.finished;
  });

  it('with --watch, plays the same games in a tournament', async () => {
    const { arena, start, cwd } = desk();
    const waiter = 'until [ -e go ]; do sleep 0.05; done; while read line; do echo 0; done';
    const contest = [waiter, 'level:random', '--seed', '5', '--move-ms', '60000'];
    const watched = start('arena', '--json', '--game', EIGHTS, '--watch', '--pace-ms', '0', ...contest);
    await expect.poll(() => watched.output.stderr).toContain('view=projector');
    const [, url, code] = /(http:\S+)\/r\/(\w+)/.exec(watched.output.stderr);
    const room = await openHall(url).join(code, 'tournament');
    writeFileSync(join(cwd, 'go'), '');
    const { play } = await room.until(({ play }) => Boolean(play.games[0]?.result));
    const { games } = JSON.parse((await watched.finished).stdout);
    expect(play.games[0].result).toBe(games[0].winner ?? 'draw');
    expect(games).toEqual((await arena(EIGHTS, ...contest)).games);
  });
});
