import { describe, expect, it } from 'vitest';
import { projectPath, sampleRoster } from '../support/samples.js';
import { hostedRoom, labyrinthRoom, person, pushInTurn, reported } from './rooms.js';

async function restartAndPlayOut(server, room, bot) {
  await server.kill();
  await reported(bot, 'The connection is lost');
  await server.start();
  while (await pushInTurn(room, 7));
}

describe('bot', () => {
  it("takes an open seat before the computer's, and plays to the end", async () => {
    const { room, link, terminal } = await labyrinthRoom({ side: 'blue' });
    await room.send({ type: 'seat_computer', side: 'blue' });
    const { code, stdout, stderr } = await terminal(['bot', link]).finished;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).toMatch(/^Playing Red in room \w+, at level medium\.\n.*wins with a path in \w+ \d\.\n$/s);
  });

  it("takes the computer's seat, grants a takeback, declines a draw and outlasts the server", async () => {
    const { server, room, link, terminal } = await labyrinthRoom({ opponent: 'random' });
    const bot = terminal(['bot', link, '--level', 'easy']);
    await bot.waitFor('Playing Blue');
    await pushInTurn(room, 7);
    await room.until(({ play }) => play.moves.length === 2);
    await room.send({ type: 'offer', offer: 'takeback' });
    await room.until(({ play }) => play.moves.length === 0);
    await room.send({ type: 'offer', offer: 'draw' });
    await room.until(({ play }) => play.declined.length > 0);
    await restartAndPlayOut(server, room, bot);
    expect(await bot.finished).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Red wins with a path in column 7\.\n$/),
    });
    expect(Object.values(room.names)).toContain('Bot (easy)');
  });

  it("enters a tournament, and plays on past its program's fault and a restart of the server", async () => {
    const { server, room, link, terminal } = await hostedRoom({
      game: 'tournament',
      format: 'knockout',
      breakMs: 0,
    });
    const sound = terminal([
      'bot',
      link,
      '--name',
      'Ada',
      '--exec',
      `node ${projectPath('examples/starters/bot.mjs')}`,
    ]);
    await sound.waitFor('Entered the tournament');
    const broken = terminal(['bot', link, '--name', 'Bo', '--exec', 'echo 4 +']);
    await broken.waitFor('Entered the tournament');
    await server.kill();
    await server.start();
    await room.send({ type: 'start' });
    expect(await sound.finished).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(
        /Round 1: \[bot\] Ada 1-0 \[bot\] Bo\n.*0-1.*\n.* over\.\n +1\. +2 +\[bot\] Ada\n/,
      ),
    });
    const { code, stderr } = await broken.finished;
    expect([code, stderr.match(/The program lost/g).length]).toEqual([0, 2]);
  });

  it('plays a rolling tournament, which `join` follows to its standings', async () => {
    const { room, link, terminal } = await hostedRoom({
      game: 'tournament',
      format: 'rolling',
      durationMs: 1500,
    });
    const bots = ['Ada', 'Bo'].map((name) => terminal(['bot', link, '--level', 'random', '--name', name]));
    const watcher = terminal(['join', link]);
    await room.until(({ play }) => play.entrants.length === 2);
    await room.send({ type: 'start' });
    for (const { finished } of bots)
      expect(await finished).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/Round 1: .*Time is up|Time is up.*Round 1: /s),
      });
    expect(await watcher.finished).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/is over\.\n +1\. /),
    });
  });

  it("doesn't enter a tournament with a program that can't answer", async () => {
    const { room, link, terminal } = await hostedRoom({ game: 'tournament', format: 'swiss' });
    const { code, stderr } = await terminal(['bot', link, '--exec', 'echo hello']).finished;
    expect([code, stderr, room.state.play.entrants]).toEqual([
      1,
      expect.stringMatching(/not entered.*> hello/s),
      [],
    ]);
  });

  it('lets a program play, marked as a bot, through a restart of the server', async () => {
    const { server, room, link, terminal } = await labyrinthRoom();
    const starter = `node "${projectPath('examples/starters/bot.mjs')}"`;
    const bot = terminal(['bot', link, '--exec', starter, '--name', 'Ada']);
    await pushInTurn(room, 7);
    await room.until(({ play }) => play.moves.length === 2);
    await restartAndPlayOut(server, room, bot);
    expect(await bot.finished).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('wins with a path'),
    });
    expect(room.state.play.moves[3]).toMatchObject({ lane: 4, tile: '-' });
    expect(Object.values(room.names)).toContain('[bot] Ada');
  });

  it('tells a program its share of the clock, and surrenders for one that fails', async () => {
    const { room, link, terminal } = await labyrinthRoom({ side: 'blue', clock: { baseMs: 10_000 } });
    expect(await terminal(['bot', link, '--exec', 'head -n 1']).finished).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/lost by a bad answer.*> red 0 500\n/s),
    });
    const { play } = await room.until(({ play }) => play.result);
    expect(play.result).toEqual({ winner: 'blue', reason: 'surrender', fault: 'bad_answer' });
  });

  it('says when there is no seat', async () => {
    const { server, room, link, terminal } = await labyrinthRoom();
    await (await person(server.url).join(room.code)).send({ type: 'sit', side: 'blue' });
    expect(await terminal(['bot', link]).finished).toEqual({
      code: 1,
      stdout: '',
      stderr: `There is no free seat in room ${room.code}.\n`,
    });
  });

  it('says that a duel has no seats', async () => {
    const { link, terminal } = await hostedRoom({ game: 'duel', roster: sampleRoster('game1') });
    expect(await terminal(['bot', link]).finished).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has no seats for a bot: it plays duel'),
    });
  });
});
