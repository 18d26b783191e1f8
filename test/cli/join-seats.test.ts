import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newSecret } from '../../client/index.js';
import { personOf } from '../../server/base/identity.js';
import { folderWith } from '../support/cli.js';
import { labyrinthRoom, reported } from './rooms.js';

async function interrupt(cli, room, side: string) {
  await room.until(({ play }) => play.seats[side].kind === 'person');
  cli.child.kill('SIGINT');
  expect((await cli.finished).code).toBe(0);
  await room.until(({ play }) => play.seats[side].person in room.presence.away);
}

describe('the seat that join takes', () => {
  it("is the computer's if none is open, and none if the host has closed that", async () => {
    const { room, terminal } = await labyrinthRoom({ opponent: 'random' });
    await room.send({ type: 'close_computer_seat', closed: true });
    await reported(terminal(), 'No seat is free');
    await room.send({ type: 'close_computer_seat', closed: false });
    await terminal().waitFor('You play Blue.');
  });

  it('differs for two terminals of one user, and each gets its own back after Ctrl-C', async () => {
    const { room, stateFolder, terminal } = await labyrinthRoom();
    await room.send({ type: 'seat_computer', side: 'red', keep: false });
    const blue = terminal();
    await blue.waitFor('You play Blue.');
    const red = terminal();
    await red.waitFor('You play Red.');
    const { seats } = (await room.until(({ play }) => play.seats.red.kind === 'person')).play;

    await interrupt(blue, room, 'blue');
    await terminal().waitFor('You play Blue.');
    await interrupt(red, room, 'red');
    await terminal().waitFor('You play Red.');
    await reported(terminal(), 'No seat is free');
    expect(room.state.play.seats).toEqual(seats);

    const folder = join(stateFolder, 'duelhall', 'seats');
    expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([
      0o600, 0o600,
    ]);
  });

  it('is played even if nothing can be remembered', async () => {
    const { terminal } = await labyrinthRoom();
    const cli = terminal(undefined, { XDG_STATE_HOME: join(folderWith({ file: '' }), 'file') });
    await cli.waitFor('You play Blue.');
    expect(cli.output.stderr).toBe('');
  });

  it('belongs to a token that is given, which is not stored', async () => {
    const { room, link, stateFolder, terminal } = await labyrinthRoom();
    const token = newSecret();
    await terminal(undefined, { DUELHALL_TOKEN: token }).waitFor('You play Blue.');
    await terminal(['join', link, '--token', token, '--name', 'Luna']).waitFor('You play Blue.');
    await room.until(() => room.names[personOf(token)] === 'Luna');
    await terminal(['join', link, '--token', token, '--watch']).waitFor('Luna plays Blue.');
    expect(readdirSync(stateFolder)).toEqual([]);
  });

  it("is a private link's, again after Ctrl-C, and for nobody else", async () => {
    const { room, link, terminal } = await labyrinthRoom();
    const secret = newSecret();
    await room.send({ type: 'issue_pass', secret });
    const args = ['join', `${link}#pass=${secret}`];
    const first = terminal(args);
    await first.waitFor('You play Red.');
    await interrupt(first, room, 'red');
    expect(await terminal(args, { XDG_STATE_HOME: folderWith({}) }).finished).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has been used or has expired'),
    });
    await terminal(args).waitFor('You play Red.');
  });
});
