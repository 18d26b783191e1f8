import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { connect, newSecret } from '../../client/index.js';
import { isTurnOf, pushCommand } from '../../games/protocol.js';
import { startCli } from '../support/cli.js';
import { EMPTY_BOARD } from '../support/samples.js';
import { scratchFolder, spawnServer } from '../support/server.js';

/** Somebody on the client library, as in a browser. */
export function person(url: string, name = 'Ada', token = newSecret()) {
  const hall = connect(url, { token, name });
  onTestFinished(() => hall.close());
  return hall;
}

/** A room on a server of its own, with its host there. Each `terminal` belongs to one other user. */
export async function hostedRoom(request, hostName?: string) {
  const server = await spawnServer();
  const hall = person(server.url, hostName);
  const room = await hall.join(await hall.create(request));
  const link = `${server.url}/r/${room.code}`;
  const stateFolder = scratchFolder();
  const terminal = (args = ['join', link], env = {}) =>
    startCli(args, { env: { XDG_STATE_HOME: stateFolder, DUELHALL_TOKEN: '', ...env } });
  return { server, hall, room, link, stateFolder, terminal };
}

export function labyrinthRoom(request = {}, hostName?: string) {
  return hostedRoom({ game: 'labyrinth', board: EMPTY_BOARD, opponent: 'human', ...request }, hostName);
}

/** Pushes once it is this person's turn. False if the game ends first. */
export async function pushInTurn(room, lane: number, tile = '|') {
  const { play } = await room.until(({ play }) => play.result || isTurnOf(play, room.you));
  if (!play.result) await room.send(pushCommand(play, { lane, tile }));
  return !play.result;
}

export const reported = (cli, text: string) => expect.poll(() => cli.output.stderr).toContain(text);

export async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
