import { describe, expect, test } from 'vitest';
import ticTacToe from '../../examples/tic-tac-toe/game.js';
import { liveGameOf } from '../../games/protocol.js';
import { StoreError } from '../../server/base/errors.js';
import { range } from '../../shared/lists.js';
import { runCli } from '../support/cli.js';
import { folderBytes } from '../support/folder-bytes.js';
import { openHall } from '../support/hall.js';
import { connectPeer } from '../support/peer.js';
import { startService } from '../support/service.js';

/** Entrants who haven't joined the tournament's room, and its host who has. */
async function hostTournament(service, request, size) {
  const hall = openHall(service.url);
  const code = await hall.create({ game: 'tournament', format: 'swiss', breakMs: 0, ...request });
  const room = await hall.join(code, 'tournament');
  const entrants = [];
  for (const number of range(size, 1)) {
    entrants[number] = await connectPeer(service.url);
    await entrants[number].command(code, 'enter', { name: `Quillon ${number}` });
  }
  const games = async () => (await service.json(`/api/rooms/${code}/games.json`)).games;
  const untilGames = async (count) => {
    await expect.poll(async () => (await games()).length).toBe(count);
    return games();
  };
  const untilOver = () => room.until(({ play }) => play.stage === 'finished');
  return { code, room, entrants, games, untilGames, untilOver };
}

describe('a tournament in its first round', () => {
  async function started() {
    const service = await startService();
    const hosted = await hostTournament(service, {}, 4);
    const watcher = await connectPeer(service.url);
    await watcher.join(hosted.code);
    await hosted.room.send({ type: 'start' });
    const [first, second] = await hosted.untilGames(2);
    return { ...hosted, service, watcher, first, second, red: hosted.entrants[first.red] };
  }

  test('shows its games on one wall, to a latecomer too', async () => {
    const { service, code, room, first, second, red } = await started();
    await red.command(first.room, 'push', { ply: 0, lane: 3, tile: '|' });
    await room.until(
      () => room.boards[first.room]?.view.ply === 1 && room.boards[second.room]?.view.ply === 0,
    );
    expect((await openHall(service.url).join(code)).boards).toEqual(room.boards);
  });

  test('sends the crowd its events, names and reactions in one kind of message', async () => {
    const { service, code, room, watcher } = await started();
    await expect.poll(() => watcher.heard.some(({ message }) => message.boards)).toBe(true);
    const latecomer = await openHall(service.url, { name: 'Late' }).join(code, 'tournament');
    const heard = new Promise((resolve) => room.on('reaction', resolve));
    await Promise.all([latecomer.send({ type: 'enter', name: 'Late' }), latecomer.react('wow')]);
    expect([latecomer.names[latecomer.you], await heard]).toEqual(['Late', 'wow']);
    await room.until(() => room.names[latecomer.you] === 'Late');
    await latecomer.send({ type: 'withdraw' });
    const sinceWall = watcher.heard.slice(watcher.heard.findIndex(({ message }) => message.boards));
    expect([...new Set(sinceWall.map(({ name }) => name))]).toEqual(['room:events']);
  });

  test('lets no player take back, hand on or delete a game', async () => {
    const { first, red } = await started();
    const refusals = [
      await red.command(first.room, 'offer', { offer: 'takeback' }),
      await red.command(first.room, 'seat_computer', { side: 'red' }),
      await red.ask('room:delete', { room: first.room }),
    ];
    expect(refusals.map(({ error }) => error.code)).toEqual(Array(3).fill('forbidden'));
  });

  test("counts its games' results and the host's ruling, and then takes its wall down", async () => {
    const { service, code, room, entrants, first, second, red, untilGames, untilOver } = await started();
    await room.until(() => first.room in room.boards);
    await red.command(first.room, 'surrender');
    for (const side of ['red', 'blue'])
      await entrants[second[side]].command(second.room, 'offer', { offer: 'draw' });
    const all = await untilGames(4);
    await entrants[all[2].blue].command(all[2].room, 'surrender');
    await room.send({ type: 'rule', game: 3, result: 'draw' });
    await untilOver();
    expect((await untilGames(4)).map(({ result }) => result)).toEqual(['blue', 'draw', 'red', 'draw']);
    await expect
      .poll(() => service.json(`/api/rooms/${all[3].room}`))
      .toMatchObject({ winner: null, reason: 'ruling' });
    const standings = (await service.json(`/api/rooms/${code}/standings.json`)).entrants;
    expect(standings.reduce((sum, { points }) => sum + points, 0)).toBe(4);
    expect(standings[0]).toMatchObject({
      rank: 1,
      name: expect.stringMatching(/^Quillon/),
      person: expect.any(String),
    });
    await room.until(() => Object.keys(room.boards).length === 0);
  });

  test('takes its games and their names along when it is deleted', async () => {
    const { service, code, room, first, second, red } = await started();
    await red.command(first.room, 'surrender');
    await room.delete();
    for (const each of [code, first.room, second.room])
      expect((await service.get(`/api/rooms/${each}`)).status).toBe(404);
    await service.close();
    expect([folderBytes(service.data).includes('Quillon'), service.logged]).toEqual([false, []]);
  });
});

test('a deletion that is cut short is finished by the next server', async () => {
  const service = await startService();
  const { code, room, untilGames } = await hostTournament(service, {}, 4);
  await room.send({ type: 'start' });
  const games = await untilGames(2);
  const failed = new Promise((resolve) => {
    service.store.remove = (each) => {
      if (each === games[0].room) return service.sqlite.remove(each);
      resolve();
      return Promise.reject(new StoreError('The disk is away'));
    };
  });
  room.delete().catch(() => undefined);
  await failed;
  await service.close();
  const next = await startService({ data: service.data });
  await expect.poll(() => next.sqlite.lengths([code, ...games.map((game) => game.room)])).toEqual({});
});

test.each(['labyrinth', 'tic_tac_toe'])(
  'in %s, whoever never moves forfeits, and is not paired until they are back',
  async (game) => {
    const service = await startService({ games: [ticTacToe] });
    const request = { each: { game }, firstMoveMs: 60_000, rounds: 3 };
    const { code, room, entrants, games, untilGames } = await hostTournament(service, request, 6);
    await room.send({ type: 'start' });
    const [moved, waited, empty] = await untilGames(3);
    const move = game === 'labyrinth' ? ['push', { ply: 0, lane: 1, tile: '|' }] : ['mark', { cell: 0 }];
    await entrants[moved.red].command(moved.room, ...move);
    await entrants[waited.blue].join(waited.room);
    await room.send({ type: 'set_paused', paused: true });
    await service.skip(100_000, { outage: true });
    // A new name is a commit in each of the entrant's games, at which a room looks at the clock.
    await room.send({ type: 'rename_entrant', entrant: moved.blue, name: 'Still here' });
    await expect.poll(() => service.text(`/api/rooms/${moved.room}/state`)).toContain('Still here');
    expect((await service.json(`/api/rooms/${moved.room}`)).status).toBe('playing');

    await room.send({ type: 'rule', game: 2, result: 'none' });
    // The first 5 s after an outage are for reconnecting.
    await service.skip(66_000);
    // Their timers don't know that the clock has jumped.
    for (const each of [moved, waited])
      await room.send({ type: 'rename_entrant', entrant: each.blue, name: 'Here' });
    await room.until(({ play }) => play.stage === 'break');
    expect((await games()).map(({ result }) => result)).toEqual(['red', 'blue', 'none']);
    await entrants[moved.blue].command(code, 'come_back');
    await entrants[empty.red].command(code, 'withdraw');
    await room.send({ type: 'set_paused', paused: false });
    const next = (await untilGames(5)).slice(3).flatMap(({ red, blue }) => [red, blue]);
    expect(next.sort()).toEqual([moved.red, moved.blue, waited.blue, empty.blue].sort());
  },
);

test.each(['labyrinth', 'tic_tac_toe'])(
  'a tournament of %s that nobody comes to ends by itself',
  async (game) => {
    const service = await startService({ games: [ticTacToe] });
    const { room, games, untilOver } = await hostTournament(service, { each: { game }, firstMoveMs: 100 }, 4);
    await room.send({ type: 'start' });
    expect((await untilOver()).play.ending).toBe('too_few');
    expect((await games()).map(({ result }) => result)).toEqual(['none', 'none']);
  },
);

test('a knockout of tic-tac-toe is played to its winner', async () => {
  const service = await startService({ games: [ticTacToe] });
  const request = { format: 'knockout', each: { game: 'tic_tac_toe' } };
  const { code, room, entrants, untilGames, untilOver } = await hostTournament(service, request, 2);
  await room.send({ type: 'start' });
  for (const count of [1, 2, 3]) {
    const game = (await untilGames(count)).at(-1);
    for (const [ply, cell] of [0, 3, 1, 4, 2].entries())
      await entrants[ply % 2 ? game.blue : game.red].command(game.room, 'mark', { cell });
  }
  await untilOver();
  expect((await service.json(`/api/rooms/${code}/standings.json`)).entrants).toMatchObject([
    { entrant: 1, points: 2, rank: 1 },
    { entrant: 2, points: 1, rank: 2 },
  ]);
});

test('a computer player takes its seat and moves', async () => {
  const service = await startService();
  const { room } = await hostTournament(service, { format: 'round_robin' }, 0);
  await room.send({ type: 'add_computer', level: 'easy' });
  await room.send({ type: 'enter', name: 'Host' });
  await room.send({ type: 'start' });
  await room.until(({ play }) => room.boards[liveGameOf(play, room.you)?.room]?.view.ply === 1);
  const [game] = room.state.play.games;
  expect(game).toMatchObject({ red: 1, blue: 2 });
  const stranger = await connectPeer(service.url);
  const { snapshot, names } = await stranger.join(game.room);
  expect(names[snapshot.play.seats.red.entrant]).toMatch(/ \(computer, easy\)$/);
  expect((await stranger.command(game.room, 'sit', { side: 'red' })).error.reason).toBe('seats_fixed');
});

test.each([
  [{ each: { game: 'labyrinth', board: 'X' } }, 'bad_file'],
  [{ each: { game: 'labyrinth', clock: { baseMs: 1 } } }, 'bad_fields'],
  [{ each: { game: 'duel' } }, 'no_matches'],
  [{ each: { game: 'tournament' } }, 'no_matches'],
  [{ firstMoveMs: 99 }, 'bad_fields'],
])('a tournament with %j is refused at once', async (request, reason) => {
  const host = await connectPeer((await startService()).url);
  expect(
    (await host.ask('room:create', { game: 'tournament', format: 'swiss', ...request })).error,
  ).toMatchObject({ code: 'bad_request', reason });
});

test('the delete command erases a tournament with its games', async () => {
  const service = await startService();
  const { code, room, entrants, untilGames, untilOver } = await hostTournament(service, {}, 2);
  await room.send({ type: 'start' });
  const [game] = await untilGames(1);
  await entrants[game.red].command(game.room, 'surrender');
  await untilOver();
  expect(await runCli(['delete', game.room, '--data', service.data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`is part of room ${code}`),
  });
  await expect
    .poll(async () => (await runCli(['delete', code, '--data', service.data])).stdout)
    .toBe(`Deleted room ${code}, and the 1 room that it made.\n`);
  expect(await service.store.lengths([code, game.room])).toEqual({});
});

test.each([
  ['in play', 'draw', { result: 'drawn', calledOff: false, reason: 'ruling' }],
  ['surrendered', 'red', { result: 'won', calledOff: false, reason: 'ruling' }],
  ['surrendered', 'none', { result: null, calledOff: true, reason: 'called_off' }],
])("a game that is %s, and ruled %s, is so in Red's own list", async (stage, result, listed) => {
  const service = await startService();
  const { code, room, untilGames } = await hostTournament(service, {}, 0);
  const tokens = ['the-token-of-entrant-1', 'the-token-of-entrant-2'];
  const halls = tokens.map((token) => openHall(service.url, { token }));
  for (const hall of halls) await (await hall.join(code)).send({ type: 'enter', name: 'Quillon' });
  await room.send({ type: 'start' });
  const [match] = await untilGames(1);
  if (stage === 'surrendered')
    await (await halls[match.red - 1].join(match.room)).send({ type: 'surrender' });
  await room.send({ type: 'rule', game: 0, result });
  const headers = { authorization: `Bearer ${tokens[match.red - 1]}` };
  const games = async () => (await (await fetch(`${service.url}/api/me/games`, { headers })).json()).games;
  await expect
    .poll(async () => (await games()).find((game) => game.room === match.room))
    .toMatchObject(listed);
});
