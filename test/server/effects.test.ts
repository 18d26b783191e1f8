import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import league from '../../bench/chaos/league.js';
import ticTacToe from '../../examples/tic-tac-toe/game.js';
import { StoreError } from '../../server/base/errors.js';
import { OWING } from '../../server/store/store.js';
import { accept, defineGame, z } from '../../shared/game.js';
import { runCli } from '../support/cli.js';
import { connectPeer, newToken, seatTwo } from '../support/peer.js';
import { scratchFolder } from '../support/server.js';
import { startService } from '../support/service.js';

const playOf = async (service, room) => (await service.json(`/api/rooms/${room}/state`)).state.play;
const settled = (service) => expect.poll(() => service.sqlite.due(OWING)).toEqual([]);

async function openLeague(service) {
  const [host, guest] = await Promise.all(
    ['Ann', 'Ben'].map((name) => connectPeer(service.url, { token: newToken(), name })),
  );
  const { room } = await host.ask('room:create', { game: 'league' });
  await guest.command(room, 'enter');
  return { host, guest, room };
}

/** The first append of an `effect_done` in each room fails, after the effect itself has been carried out. */
function loseConfirmations(service) {
  const failed = new Set();
  service.store.append = async (append) => {
    const isLost = append.entries[0]?.event.type === 'effect_done' && !failed.has(append.code);
    if (!isLost) return service.sqlite.append(append);
    failed.add(append.code);
    throw new StoreError('The connection was lost');
  };
}

test('a room makes a room and hears its outcome once each, though each is carried out twice', async () => {
  const service = await startService({ games: [league] });
  const { host, guest, room } = await openLeague(service);
  loseConfirmations(service);
  const create = vi.spyOn(service.store, 'create');
  await host.command(room, 'challenge');
  await settled(service);
  const [game] = (await playOf(service, room)).rooms;
  expect([create.mock.calls.length, (await service.sqlite.catalogue('', 9)).length]).toEqual([2, 2]);
  const { snapshot, names } = await host.join(game);
  expect([snapshot.host, snapshot.parent, Object.values(names).sort()]).toEqual(['', room, ['Ann', 'Ben']]);

  await host.command(game, 'push', { ply: 0, lane: 4, tile: '|' });
  for (const [type, fields] of [
    ['offer', { offer: 'takeback' }],
    ['seat_computer', { side: 'red' }],
    ['free_seat', { side: 'red' }],
    ['issue_pass', { secret: newToken() }],
  ])
    expect((await host.command(game, type, fields)).error.reason, type).toBe('seats_fixed');
  await guest.command(game, 'surrender');
  await settled(service);
  expect((await playOf(service, room)).scores).toEqual([{ room: game, scores: [1, 0] }]);
  expect((await host.command(game, 'offer', { offer: 'rematch' })).error.reason).toBe('seats_fixed');
  expect((await host.ask('room:delete', { room: game })).error.code).toBe('forbidden');
});

test('an effect that never can be carried out is confirmed with the reason, and a small game can be made too', async () => {
  const asker = defineGame({
    name: 'asker',
    commands: { ask: { effect: z.any() } },
    events: { asked: { effect: z.any() } },
    begin: () => ({ effects: [], answers: {} }),
    decide: (_state, { effect }) => accept({ type: 'asked', effect }),
    apply: (state, { effect }) => ({ ...state, effects: [...state.effects, effect] }),
    effects: ({ effects }) => effects,
    confirm: (state, { key, room, refused }) => ({
      ...state,
      answers: { ...state.answers, [key]: refused ?? room },
    }),
  });
  const service = await startService({ games: [asker, ticTacToe] });
  const host = await connectPeer(service.url);
  const { room } = await host.ask('room:create', { game: 'asker' });
  const players = ['a', 'b'].map((letter) => letter.repeat(22));
  for (const effect of [
    { key: 'gone', type: 'tell_room', room: 'BBBBBB', message: 1 },
    { key: 'deaf', type: 'tell_room', room: await host.createDuel(), message: 1 },
    { key: 'duel', type: 'create_room', request: { game: 'duel' }, players },
    { key: 'board', type: 'create_room', request: { game: 'labyrinth', board: 'no' }, players },
    { key: 'small', type: 'create_room', request: { game: 'tic_tac_toe' }, players },
  ])
    await host.command(room, 'ask', { effect });
  await settled(service);
  const { small, ...refused } = (await playOf(service, room)).answers;
  expect(refused).toEqual({
    gone: 'no_such_room',
    deaf: 'hears_nothing',
    duel: 'no_matches',
    board: 'bad_file',
  });
  expect(await service.json(`/api/rooms/${small}`)).toMatchObject({ status: 'playing', seats: players });
});

test('a result is told until the app takes it, past a rematch and a restart, and its room stays meanwhile', async () => {
  const refusing = vi.fn(() => Promise.reject(new Error('The app is down')));
  const first = await startService({ onResult: refusing });
  const { red, blue, room } = await seatTwo(first.url);
  await blue.command(room, 'surrender');
  for (const peer of [red, blue]) await peer.command(room, 'offer', { offer: 'rematch' });
  await expect.poll(() => refusing.mock.calls.length).toBeGreaterThan(1);
  expect((await red.ask('room:delete', { room })).error).toMatchObject({
    code: 'unavailable',
    reason: 'room_owes',
  });
  expect(await runCli(['delete', room, '--data', first.data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--force'),
  });
  const { you } = await red.join(room);
  await first.close();

  const onResult = vi.fn();
  const second = await startService({ data: first.data, onResult });
  await settled(second);
  expect(onResult.mock.calls).toEqual([refusing.mock.calls[0]]);
  expect(onResult.mock.calls[0][0]).toEqual({
    key: expect.any(String),
    room,
    game: 'labyrinth',
    gameNumber: 1,
    players: [
      { person: you, user: null, score: 1 },
      { person: expect.any(String), user: null, score: 0 },
    ],
  });
  expect(await (await connectPeer(second.url, red.auth)).ask('room:delete', { room })).toEqual({ ok: true });
});

test('an import, which has no added game, repeats no effect that was confirmed, and goes on with one that is owed', async () => {
  const told = [];
  const source = await startService({
    games: [league],
    onResult: ({ room }) =>
      told.length === 0 ? told.push(room) : Promise.reject(new Error('The app is down')),
  });
  const { host, room } = await openLeague(source);
  for (const number of [0, 1]) {
    await settled(source);
    await host.command(room, 'challenge');
    await settled(source);
    await host.command((await playOf(source, room)).rooms[number], 'surrender');
  }
  await expect.poll(async () => (await playOf(source, room)).scores.length).toBe(2);
  const play = await playOf(source, room);
  const file = join(scratchFolder(), 'rooms.jsonl');
  await runCli(['export', file, '--data', source.data]);

  const onResult = vi.fn();
  const target = await startService({ games: [league], onResult });
  expect((await runCli(['import', file, '--data', target.data])).stdout).toMatch(/^Added 3 rooms/);
  await settled(target);
  expect(onResult.mock.calls.map(([result]) => result.room)).toEqual([play.rooms[1]]);
  expect([await playOf(target, room), (await target.sqlite.catalogue('', 9)).length]).toEqual([play, 3]);
});
