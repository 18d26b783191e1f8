import { describe, expect, it } from 'vitest';
import { newSecret } from '../../client/index.js';
import { runCli } from '../support/cli.js';
import { sampleRoster, sampleTranscript } from '../support/samples.js';
import { closedPort, hostedRoom, person, reported } from './rooms.js';

const duelRoom = (name: string) => hostedRoom({ game: 'duel', roster: sampleRoster(name), tickMs: 20 });

describe('join, in a duel room', () => {
  it('prints the transcript of the roster that starts, for early and late alike', async () => {
    const { room, terminal } = await duelRoom('game1');
    const early = terminal();
    await reported(early, 'Waiting for the host');
    await room.send({ type: 'set_roster', roster: sampleRoster('game3') });
    await room.send({ type: 'step' });
    const late = terminal();
    await late.waitFor('Beginning round 1.');
    await room.send({ type: 'start' });
    const expected = { code: 0, stdout: sampleTranscript('game3') };
    expect(await early.finished).toMatchObject(expected);
    expect(await late.finished).toMatchObject(expected);
    expect(await terminal().finished).toEqual({ ...expected, stderr: '' });
  });

  it('prints each round once across a killed server and a restarted tournament', async () => {
    const { server, room, terminal } = await duelRoom('game3');
    await room.send({ type: 'step' });
    await room.send({ type: 'step' });
    const cli = terminal();
    await cli.waitFor('Beginning round 2.');
    await server.kill();
    await reported(cli, 'The connection is lost');
    await server.start();
    await room.send({ type: 'restart', start: true });
    expect(await cli.finished).toMatchObject({ code: 0, stdout: sampleTranscript('game3') });
  });

  it('begins again if the host starts over with another roster', async () => {
    const { room, terminal } = await duelRoom('game3');
    await room.send({ type: 'step' });
    const cli = terminal();
    await cli.waitFor('Beginning round 1.');
    await room.send({ type: 'restart' });
    await room.send({ type: 'set_roster', roster: sampleRoster('game1') });
    await room.send({ type: 'start' });
    const { stdout, stderr } = await cli.finished;
    expect(stdout.slice(stdout.lastIndexOf('At start'))).toBe(sampleTranscript('game1'));
    expect(stderr).toContain('another roster');
  });

  it('begins again for a roster that differs only in a name', async () => {
    const { room, terminal } = await duelRoom('game1');
    const renamed = (text: string) => text.replaceAll('Harry', 'Ginny');
    await room.send({ type: 'step' });
    const cli = terminal();
    await cli.waitFor('Beginning round 1.');
    await room.send({ type: 'restart' });
    await room.send({ type: 'set_roster', roster: renamed(sampleRoster('game1')) });
    await room.send({ type: 'start' });
    const { stdout } = await cli.finished;
    expect(stdout.slice(stdout.lastIndexOf('At start'))).toBe(renamed(sampleTranscript('game1')));
  });

  it("leaves a host's private link unused, and ends quietly on Ctrl-C", async () => {
    const { server, room, link, terminal } = await duelRoom('game1');
    const secret = newSecret();
    await room.send({ type: 'issue_pass', secret });
    const cli = terminal(['join', `${link}#pass=${secret}`]);
    await reported(cli, 'still unused');
    cli.child.kill('SIGINT');
    expect(await cli.finished).toMatchObject({ code: 0, stdout: '' });
    await (await person(server.url).join(room.code)).send({ type: 'redeem_pass', secret });
  });

  it('says so when the room is deleted', async () => {
    const { room, terminal } = await duelRoom('game1');
    const cli = terminal();
    await reported(cli, 'Waiting for the host');
    await room.delete();
    expect(await cli.finished).toMatchObject({ code: 1, stderr: expect.stringMatching(/deleted\.\n$/) });
  });
});

describe.each(['join', 'bot'])('%s with a link that leads nowhere', (command) => {
  const failure = (start: string) => ({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(`^${start}.*\n$`),
  });

  it.each(['K7QM3X', 'http://127.0.0.1/', 'ftp://127.0.0.1/r/K7QM3X'])('refuses %s', async (link) => {
    expect(await runCli([command, link])).toEqual(failure(".* is not a room's link"));
  });

  it('names the server that does not answer', async () => {
    const address = `127.0.0.1:${await closedPort()}`;
    expect(await runCli([command, `${address}/r/K7QM3X`])).toEqual(
      failure(`Can't reach duelhall at http://${address}`),
    );
  });

  it('names the room that is not there', async () => {
    const { server } = await duelRoom('game1');
    expect(await runCli([command, `${server.url}/r/aaaaaa`])).toEqual(failure('There is no room AAAAAA'));
  });
});

describe('join, on a club night', () => {
  it("prints the tournament's transcript once the squads are revealed", async () => {
    const { server, room, terminal } = await hostedRoom({
      game: 'club',
      twists: false,
      squadSize: 1,
      tickMs: 20,
    });
    const cli = terminal();
    await room.send({ type: 'enter', name: 'Ada', house: 'G' });
    await room.send({ type: 'open_deployment' });
    await room.send({ type: 'reveal' });
    const { code, stdout } = await cli.finished;
    expect(stdout).toMatch(/Ada.*At end of game/s);
    expect([code, stdout]).toEqual([0, await server.text(`/api/rooms/${room.code}/transcript`)]);
  });
});
