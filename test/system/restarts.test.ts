import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { pushCommand } from '../../games/protocol.js';
import { range } from '../../shared/lists.js';
import { typesOf } from '../support/events.js';
import { folderBytes } from '../support/folder-bytes.js';
import { openHall, recordEvents } from '../support/hall.js';
import { connectPeer, newToken, seatTwo } from '../support/peer.js';
import { startProxy } from '../support/proxy.js';
import { EMPTY_BOARD, sampleRoster, sampleTranscript } from '../support/samples.js';
import { spawnServer } from '../support/server.js';

test.each(['SIGKILL', 'SIGTERM'])('after %s, clients come back and both games go on', async (signal) => {
  const server = await spawnServer();
  const token = newToken();
  const [host, guest] = [openHall(server.url, { token }), openHall(server.url)];
  const request = { game: 'labyrinth', board: EMPTY_BOARD, opponent: 'human', id: 'made once' };
  const code = await host.create(request);
  const [red, blue] = [await host.join(code), await guest.join(code)];
  await blue.send({ type: 'sit', side: 'blue' });
  const play = async (ply: number) => {
    const [room, move] = ply % 2 === 0 ? [red, { lane: 7, tile: '|' }] : [blue, { lane: 1, tile: '-' }];
    const state = await room.until(({ play }) => play.moves.length >= ply);
    return room.send({ ...pushCommand(state.play, move), ply }, `ply ${ply}`);
  };
  for (const ply of range(5)) await play(ply);

  const duel = await host.join(
    await host.create({ game: 'duel', roster: sampleRoster('game3'), tickMs: 100 }),
  );
  const heard = recordEvents(duel);
  await duel.send({ type: 'start' });
  await duel.until(({ play }) => play.rounds.length >= 2);
  const inFlight = play(5);
  await server.kill(signal);
  expect(server.child.exitCode).toBe(signal === 'SIGTERM' ? 0 : null);
  await server.start();

  expect(await inFlight).toBe(8);
  expect(await play(4)).toBe(7);
  expect(await host.create(request)).toBe(code);
  expect(await server.json(`/api/rooms/${code}`)).toMatchObject({ seq: 8, ply: 6 });
  for (const ply of range(7, 6)) await play(ply);
  expect(red.state.play.result).toMatchObject({ winner: 'red' });
  expect(red.state).toEqual((await server.json(`/api/rooms/${code}/state`)).state);

  await duel.until(({ play }) => play.phase === 'finished');
  expect(await server.text(`/api/rooms/${duel.code}/transcript`)).toBe(sampleTranscript('game3'));
  expect(heard.map(({ seq }) => seq)).toEqual(range(duel.seq - 1, 2));
  expect((server.output + folderBytes(server.data)).includes(token)).toBe(false);
  expect(server.output).not.toMatch(/error|failed/i);
});

test('a duel that nobody watches or asks for goes on after a kill', async () => {
  const server = await spawnServer();
  const host = await connectPeer(server.url);
  const room = await host.createDuel({ tickMs: 150 });
  await host.command(room, 'start');
  await server.kill();
  const isStoredAsFinished = () => folderBytes(server.data).includes('"type":"finished"');
  expect(isStoredAsFinished()).toBe(false);
  await server.start();
  await expect.poll(isStoredAsFinished, { interval: 250 }).toBe(true);
  expect(await server.text(`/api/rooms/${room}/transcript`)).toBe(sampleTranscript('game1'));
});

/** Longer than the clock below, and than the silence that counts as an outage. */
const OUTAGE_MS = 3000;

const OUTAGES = {
  killed: { begin: (server) => server.kill(), end: (server) => server.start() },
  frozen: { begin: (server) => server.child.kill('SIGSTOP'), end: (server) => server.child.kill('SIGCONT') },
};

test.each(Object.keys(OUTAGES))('a server that was %s flags nobody and hurries no round', async (kind) => {
  const server = await spawnServer();
  const { red, room, push } = await seatTwo(server.url, { clock: { baseMs: 2500 } });
  const duel = await red.createDuel({ tickMs: 2500 });
  await push(0);
  await Promise.all([push(1), red.command(duel, 'start')]);
  await OUTAGES[kind].begin(server);
  await sleep(OUTAGE_MS);
  await OUTAGES[kind].end(server);

  const back = await connectPeer(server.url, red.auth);
  const answers = await Promise.all([
    back.command(room, 'push', { ply: 2, lane: 1, tile: '+' }),
    back.command(duel, 'pause'),
  ]);
  expect(answers).toMatchObject([{ ok: true }, { ok: true }]);
  expect(typesOf((await back.join(room, 4)).events)).toEqual(['delayed', 'pushed']);
  expect(typesOf((await back.join(duel, 2)).events)).toEqual(['delayed', 'paused']);
});

test('SIGTERM does not wait for a client that has gone silent', async () => {
  const server = await spawnServer();
  const proxy = await startProxy(server.url);
  await connectPeer(proxy.url);
  proxy.goSilent();
  server.child.kill('SIGTERM');
  // Sooner than the 30 s for which a websocket waits for its peer to agree to close.
  await expect.poll(() => server.child.exitCode, { timeout: 15_000 }).toBe(0);
});

test('a server that has stopped leaves no earlier name in its folder', async () => {
  const server = await spawnServer();
  const host = await connectPeer(server.url);
  const room = await host.createLabyrinth();
  for (const name of ['Ada', 'Zzyzx', 'Bram']) await host.command(room, 'rename', { name });
  await server.kill('SIGTERM');
  expect(['Zzyzx', 'Bram'].map((name) => folderBytes(server.data).includes(name))).toEqual([false, true]);
});
