import { describe, expect, it } from 'vitest';
import { runCli, startNode } from '../support/cli.js';
import { projectPath, sampleRoster, sampleTranscript } from '../support/samples.js';
import { scratchFolder } from '../support/server.js';
import { labyrinthRoom, person, pushInTurn } from './rooms.js';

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

  it('embed.js keeps its own route, and serves rooms under /games', async () => {
    const env = { PORT: '0', HOST: '127.0.0.1', DATA: scratchFolder() };
    const app = startNode([projectPath('examples/embed.js')], { env });
    await app.waitFor('/games/\n');
    const games = /http:\S+/.exec(app.output.stdout)[0];
    const own = await fetch(new URL('/', games));
    expect(await own.text()).toContain('Our school');
    expect(own.headers.has('content-security-policy')).toBe(false);

    const hall = person(games);
    const room = await hall.join(
      await hall.create({ game: 'duel', roster: sampleRoster('game2'), tickMs: 20 }),
    );
    await room.send({ type: 'start' });
    const link = `${games}r/${room.code}`;
    expect(await (await fetch(link)).text()).toContain('The Dueling Club');
    expect(await runCli(['join', link])).toMatchObject({ code: 0, stdout: sampleTranscript('game2') });

    app.child.kill('SIGTERM');
    expect(await app.finished).toMatchObject({ code: 0, stderr: '' });
  });
});
