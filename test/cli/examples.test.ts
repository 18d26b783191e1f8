import { describe, expect, it } from 'vitest';
import { runCli, startNode } from '../support/cli.js';
import { openHall } from '../support/hall.js';
import { projectPath } from '../support/samples.js';
import { scratchFolder } from '../support/server.js';
import { labyrinthRoom, pushInTurn } from './rooms.js';

describe('the examples', () => {
  it('bot.js sits and plays a game to its end', async () => {
    const { room, link } = await labyrinthRoom();
    const bot = startNode([projectPath('examples/bot.js'), link]);
    while (await pushInTurn(room, 7));
    expect(await bot.finished).toEqual({ code: 0, stdout: 'Winner: red\n', stderr: '' });
  });

  it.each([
    ['empty', { winner: 'red', plies: 13 }],
    ['corners', null],
  ])('boards/%s.csv is a board', async (name, forced) => {
    const { stdout, stderr } = await runCli([
      'analyze',
      projectPath(`examples/boards/${name}.csv`),
      '--json',
    ]);
    expect([JSON.parse(stdout).forced, stderr]).toEqual([forced, '']);
  });

  it('embed.js keeps its own route, serves rooms under /games to its own people alone, and hears who won', async () => {
    const env = { PORT: '0', HOST: '127.0.0.1', DATA: scratchFolder() };
    const app = startNode([projectPath('examples/embed.js')], { env });
    await app.waitFor('/games/\n');
    const games = /http:\S+/.exec(app.output.stdout)[0];
    const own = await fetch(new URL('/', games));
    expect(await own.text()).toContain('Our school');
    expect(own.headers.has('content-security-policy')).toBe(false);

    expect((await fetch(games)).status).toBe(401);
    await expect(openHall(games).create({ game: 'club' })).rejects.toMatchObject({ reason: 'not_signed_in' });

    const login = await fetch(new URL('/login', games), {
      method: 'POST',
      body: new URLSearchParams({ name: 'Luna' }),
      redirect: 'manual',
    });
    const headers = { cookie: login.headers.get('set-cookie').split(';')[0] };
    const hall = openHall(games, { socket: { extraHeaders: headers } });
    const room = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'easy' }));
    expect(await (await fetch(`${games}r/${room.code}`, { headers })).text()).toContain('hosted by Luna');
    await room.send({ type: 'surrender' });
    await expect
      .poll(async () => (await fetch(new URL('/results', games))).json())
      .toMatchObject([
        {
          room: room.code,
          players: [
            { user: 'luna', score: 0 },
            { person: null, user: null, score: 1 },
          ],
        },
      ]);

    app.child.kill('SIGTERM');
    expect(await app.finished).toMatchObject({ code: 0, stderr: '' });
  });
});
