import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pushCommand } from '../../games/protocol.js';
import { VERSION } from '../../shared/version.js';
import { openHall } from '../support/hall.js';
import { seatTwo } from '../support/peer.js';
import { projectPath } from '../support/samples.js';
import { startService } from '../support/service.js';

/** Changes what this library sends in a join, and what it is answered. */
function rewriteJoins({ link }, request: object, answer: object = {}) {
  const attempt = link.attempt.bind(link);
  link.attempt = (name, payload, onAnswer, ...rest) =>
    name === 'room:join'
      ? attempt(name, { ...payload, ...request }, (real) => onAnswer({ ...real, ...answer }))
      : attempt(name, payload, onAnswer, ...rest);
}

test("the library's version is the package's", () => {
  expect(JSON.parse(readFileSync(projectPath('package.json'), 'utf8')).version).toBe(VERSION);
});

test.each([
  [VERSION, false],
  ['0.0.1', true],
  [undefined, true],
])('a client that folds by version %s is sent whole states: %s', async (version, isSent) => {
  const { red, room, push } = await seatTwo((await startService()).url);
  red.socket.off('room:events');
  const answer = await red.ask('room:join', { room, folds: ['labyrinth'], version });
  await push(0);
  expect(answer.version).toBe(VERSION);
  expect(['folded' in answer, 'folded' in red.messages('room:events')[0]]).toEqual([isSent, isSent]);
});

test("a library of another version follows the server's states, and never uses its own fold", async () => {
  const service = await startService();
  const outdated = { name: 'labyrinth', apply: () => ({ moves: 'wrong' }) };
  const hall = openHall(service.url, { games: [outdated] });
  rewriteJoins(hall, { version: '0.0.1' });
  const room = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'random' }));
  await room.send(pushCommand(room.state.play, { lane: 4, tile: '|' }));
  await room.until(({ play }) => play.moves.length === 2);
  expect(room.state).toEqual((await service.json(`/api/rooms/${room.code}/state`)).state);
});

test('a library stops with a clear error at an older server that sends no whole states', async () => {
  const hall = openHall((await startService()).url);
  rewriteJoins(hall, {}, { version: undefined });
  const code = await hall.create({ game: 'labyrinth', opponent: 'human' });
  await expect(hall.join(code)).rejects.toMatchObject({ reason: 'other_version' });
});
