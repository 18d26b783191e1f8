import { describe, expect, it } from 'vitest';
import { newSecret } from '../../client/index.js';
import { GRACE_MS } from '../../shared/table/state.js';
import { startCli } from '../support/cli.js';
import { startService } from '../support/service.js';
import { labyrinthRoom, person, pushInTurn, reported } from './rooms.js';

const LANE = 'Choose a lane';
const plies = (room, count: number) => room.until(({ play }) => play.moves.length === count);

/** The terminal plays Blue, and has chosen lane 2 but no tile. */
async function halfwayThroughMove(request = {}) {
  const hosted = await labyrinthRoom(request);
  const cli = hosted.terminal();
  await pushInTurn(hosted.room, 7);
  await cli.waitFor(LANE);
  cli.child.stdin.write('2\n');
  await cli.waitFor('Choose a tile');
  return { ...hosted, cli };
}

describe('join, playing the Labyrinth', () => {
  it('plays a whole game from piped answers, while another terminal watches', async () => {
    const { room, link, terminal } = await labyrinthRoom({}, 'Ada\x1b[2J');
    const watcher = terminal(['join', link, '--watch']);
    await watcher.waitFor("Blue's seat is open");
    const player = terminal(['join', link, '--name', 'Luna']);
    player.child.stdin.end(`9\n${'1\n-\n'.repeat(6)}`);
    while (await pushInTurn(room, 7));

    const [played, watched] = await Promise.all([player.finished, watcher.finished]);
    expect(played).toMatchObject({ code: 0, stderr: '' });
    expect(played.stdout).toContain('Sorry, there is no lane "9".');
    expect(played.stdout).toMatch(/Red wins with a path in column 7\. Better luck next time!\n$/);
    expect(watched).toMatchObject({ code: 0, stderr: '' });
    expect(watched.stdout).toContain('Luna plays Blue.');
    expect(watched.stdout.match(/ pushes .* into /g)).toHaveLength(13);
    expect(watched.stdout).toMatch(/Red wins with a path in column 7\.\n$/);
    expect(played.stdout + watched.stdout).not.toContain('\x1b');
  });

  it('plays a move once that was finished while the server was dead', async () => {
    const { server, room, cli } = await halfwayThroughMove();
    await server.kill();
    await reported(cli, 'The connection is lost');
    cli.child.stdin.end('+\n-1\n');
    await server.start();
    await pushInTurn(room, 7);
    expect(await cli.finished).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Blue surrendered'),
    });
    expect(room.state.play.moves.map(({ lane, tile }) => lane + tile)).toEqual(['7|', '2+', '7|']);
  });

  it('ends when the game does, with a prompt up and the input open', async () => {
    const { room, cli } = await halfwayThroughMove({ clock: { baseMs: 300_000 } });
    await room.send({ type: 'surrender' });
    const { code, stdout } = await cli.finished;
    expect(code).toBe(0);
    expect(stdout).toContain('Time left: Red 5:00, Blue 5:00');
    expect(stdout).toMatch(/Red surrendered\. Congratulations, you win!\n$/);
  });

  it('drops half a move for a takeback, and plays on from the earlier board', async () => {
    const { room, cli } = await halfwayThroughMove();
    await room.send({ type: 'offer', offer: 'takeback' });
    await cli.waitFor('Red asks for a takeback. Accept? (y/n): ');
    cli.child.stdin.write('perhaps\nY\n5\n-\n');
    await plies(room, 0);
    await pushInTurn(room, 3);
    expect((await plies(room, 2)).play.moves).toMatchObject([{ lane: 3 }, { lane: 5, tile: '-' }]);
    await cli.waitFor('The last move is taken back.');
  });

  it('takes a move as no to a draw, and can agree to the next', async () => {
    const { room, terminal } = await labyrinthRoom();
    const cli = terminal();
    await cli.waitFor('Red to move.');
    await room.send({ type: 'offer', offer: 'draw' });
    cli.child.stdin.write('4\n-\n');
    await room.until(({ play }) => play.declined.length > 0);
    await pushInTurn(room, 7);
    expect((await plies(room, 2)).play.moves[1]).toMatchObject({ lane: 4, tile: '-' });
    await room.send({ type: 'offer', offer: 'draw' });
    cli.child.stdin.write('yes\n');
    expect(await cli.finished).toMatchObject({ code: 0, stdout: expect.stringMatching(/by agreement\.\n$/) });
  });

  it('makes offers, says what became of them, and plays a rematch', async () => {
    const { room, link, terminal } = await labyrinthRoom({ side: 'blue' });
    const cli = terminal(['join', link, '--rematch']);
    const offered = (offer: string) => room.until(({ play }) => play.offer?.offer === offer);
    cli.child.stdin.write('takeback\n4\n|\ntakeback\n');
    await reported(cli, 'You have no move to take back.');
    await pushInTurn(room, 1, '-');
    await offered('takeback');
    await room.send({ type: 'decline', offer: 'takeback' });
    await cli.waitFor('Blue says no to the takeback.');
    cli.child.stdin.write('Draw\n');
    await offered('draw');
    await room.send({ type: 'accept', offer: 'draw' });

    await cli.waitFor('Play a rematch? (y/n): ');
    cli.child.stdin.write('y\n');
    await offered('rematch');
    await room.send({ type: 'accept', offer: 'rematch' });
    await cli.waitFor('You play Blue.');
    for (const type of ['offer', 'decline']) await room.send({ type, offer: 'draw' });
    await cli.waitFor('Red withdraws the offer of a draw.');
    await room.send({ type: 'surrender' });
    await room.send({ type: 'offer', offer: 'rematch' });
    await cli.waitFor('Red surrendered.');
    cli.child.stdin.write('n\n');
    expect((await cli.finished).code).toBe(0);
  });

  it('offers the win once the opponent has stayed away', async () => {
    const service = await startService();
    const hall = person(service.url);
    const room = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'human' }));
    // The terminal's own clock must skip with the server's, which it does at this signal.
    const skip = `const { now } = Date; process.on('SIGUSR2', () => { Date.now = () => now() + ${GRACE_MS}; });`;
    const env = {
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(skip).replaceAll("'", '%27')}`,
      DUELHALL_TOKEN: newSecret(),
    };
    const cli = startCli(['join', `${service.url}/r/${room.code}`], { env });
    await cli.waitFor('Red to move.');
    hall.close();
    await cli.waitFor('Red is away.');
    await service.skip(GRACE_MS);
    expect(cli.output.stdout).not.toContain('Claim the win?');
    cli.child.kill('SIGUSR2');
    cli.child.stdin.write('y\n');
    const { stdout } = await cli.finished;
    expect(stdout).toContain('Red is away.\nRed has left. Claim the win? (y/n): y\n');
    expect(stdout).toContain('Blue wins: Red left the game.');
  });

  it('leaves the game standing at the end of input', async () => {
    const { room, terminal } = await labyrinthRoom({ side: 'blue' });
    const cli = terminal();
    cli.child.stdin.end();
    expect(await cli.finished).toMatchObject({ code: 0, stdout: expect.stringMatching(/\nGoodbye\.\n$/) });
    expect(room.state.play.result).toBeNull();
  });

  it('ends on Ctrl-C while a move is waiting for a dead server', async () => {
    const { server, cli } = await halfwayThroughMove();
    await server.kill();
    cli.child.stdin.write('+\n');
    await cli.waitFor('): +\n');
    cli.child.kill('SIGINT');
    expect(await cli.finished).toMatchObject({ code: 0, stdout: expect.stringMatching(/\nGoodbye\.\n$/) });
  });
});
