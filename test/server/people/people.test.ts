import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Person, seek } from '../../../client/person.js';
import ticTacToe from '../../../examples/tic-tac-toe/game.js';
import { exportRooms } from '../../../server/backup/export-rooms.js';
import { importRooms } from '../../../server/backup/import-rooms.js';
import { readBackup } from '../../../server/backup/read-backup.js';
import { StoreError } from '../../../server/base/errors.js';
import { FIRST_MOVE_MS } from '../../../server/people/pairing.js';
import { Seeks } from '../../../server/store/people/seeks.js';
import { GAMES } from '../../support/events.js';
import { openHall } from '../../support/hall.js';
import { connectPeer, newToken } from '../../support/peer.js';
import { describeWithPostgres } from '../../support/postgres.js';
import { scratchFolder } from '../../support/server.js';
import { startService } from '../../support/service.js';
import { POOL, pair, playOut, untilRated, visit } from './visitors.js';

const refusal = (reason: string) => expect.objectContaining({ reason });

async function backUp({ sqlite }) {
  const file = join(scratchFolder(), 'backup.jsonl');
  let text = '';
  for await (const line of exportRooms(sqlite, { rooms: 0, problems: [] })) text += line;
  writeFileSync(file, text);
  return (target, games = GAMES) => importRooms(target.sqlite, readBackup(file, file, games), games);
}

const everythingOf = (me: Person) =>
  Promise.all([me.profile(), me.games(), me.ratings(), me.playing(), me.devices()]);

/** `start` gives two servers on one store, or the same one twice. */
function testPeople(start: () => Promise<Awaited<ReturnType<typeof startService>>[]>) {
  test('a game is found once, for those who seek the same and in each of their tabs', async () => {
    const [one, other] = await start();
    const [ann, ben, cat] = [
      await visit(one.url, 'Ann'),
      await visit(other.url, 'Ben'),
      await visit(one.url),
    ];
    const tab = await visit(other.url, 'Ann', ann.token);
    await Promise.all([ann.seek(), tab.seek(), cat.seek({ game: 'labyrinth' })]);
    expect((await ben.me.activity()).seeking).toEqual(
      expect.arrayContaining([
        { ...POOL, count: 1 },
        { game: 'labyrinth', clock: null, count: 1 },
      ]),
    );
    await ben.seek();
    await expect.poll(() => [ann, tab, ben].flatMap((each) => each.found())).toHaveLength(3);
    const [room] = ann.found();
    expect([tab.found(), ben.found(), cat.found()]).toEqual([[room], [room], []]);
    // As after a lost notice.
    expect(await (await visit(one.url, 'Ben', ben.token)).seek()).toEqual({ ok: true, room });
  });

  test('a paired game is rated once, and is in both records', async () => {
    const [one, other] = await start();
    const [ann, ben] = [await visit(one.url, 'Ann'), await visit(other.url, 'Ben')];
    const room = await pair(ann, ben);
    const { snapshot, you } = await ann.join(room);
    expect(snapshot).toMatchObject({ host: '', rated: true, play: { clock: POOL.clock } });
    expect(await ann.me.playing()).toMatchObject([
      { room, rated: true, opponent: { name: 'Ben' }, isYourTurn: snapshot.play.seats.red.person === you },
    ]);
    await playOut(room, ann, ben);
    await untilRated(ann, 1);
    const { rating, person } = await ann.me.profile();
    expect([person, Math.round(rating.value), Math.round(rating.deviation)]).toEqual([you, 1662, 290]);
    expect(await ann.me.games()).toMatchObject({
      games: [
        {
          room,
          game: 'labyrinth',
          gameNumber: 1,
          result: 'won',
          reason: 'surrender',
          rated: true,
          rating,
          opponent: { name: 'Ben' },
          facts: { clock: '3+2' },
        },
      ],
      next: null,
    });
    expect([
      (await ben.me.games()).games[0].result,
      await ben.me.playing(),
      await ann.me.ratings(),
    ]).toMatchObject(['lost', [], [rating]]);
  });

  test("nobody is paired after leaving, and two of one person's games may end together", async () => {
    const [one, other] = await start();
    const [gone, undecided] = [await visit(one.url), await visit(one.url)];
    const seeks = new Seeks(one.sqlite.sql);
    await gone.seek();
    gone.socket.disconnect();
    await expect.poll(() => seeks.all()).toEqual([]);
    await Promise.all([undecided.seek(), undecided.ask('pair:cancel')]);
    const since = Date.now() - 100;
    await seeks.put(
      {
        person: 'k'.repeat(22),
        id: 'k',
        server: 'killed',
        pool: JSON.stringify(POOL),
        rating: 1500,
        seeker: '{}',
        since,
        aliveAt: since,
      },
      null,
    );

    const [ann, ben, cat] = [await visit(other.url), await visit(one.url), await visit(other.url)];
    const rooms = [await pair(ann, ben), await pair(ann, cat)];
    await Promise.all([playOut(rooms[0], ann, ben), playOut(rooms[1], ann, cat)]);
    await untilRated(ann, 2);
    expect((await ann.me.ratings()).map(({ value }) => Math.round(value))).toEqual([1662, 1751]);
    expect([undecided.found(), (await one.sqlite.catalogue('', 9)).length]).toEqual([[], 2]);
  });

  test('a recovery secret brings the person to another device, which can sign out the first', async () => {
    const [one, other] = await start();
    const first = await visit(one.url, 'Ann');
    const room = await first.createLabyrinth();
    const [replaced, secret] = [await first.me.newRecovery('Phone'), await first.me.newRecovery()];
    const stranger = new Person(other.url);
    await expect(stranger.recover(replaced)).rejects.toEqual(refusal('unknown_recovery'));
    const { token, name } = await stranger.recover(secret, 'Laptop');
    const second = await visit(other.url, name, token);
    const { you, snapshot } = await second.join(room);
    expect([name, snapshot.host]).toEqual(['Ann', you]);
    await Promise.all([
      first.me.addProgress({ run: 4, days: [1] }),
      second.me.addProgress({ run: 2, days: [2] }),
    ]);
    expect(await second.me.profile()).toMatchObject({ person: you, progress: { run: 4, days: [1, 2] } });

    const { devices } = await second.me.devices();
    expect(devices).toMatchObject([
      { id: you, label: 'Phone', isThis: false },
      { label: 'Laptop', isThis: true },
    ]);
    await second.me.signOut(you);
    await expect.poll(() => first.socket.connected, { timeout: 5000 }).toBe(false);
    await expect(connectPeer(one.url, first.auth)).rejects.toMatchObject({ data: { reason: 'signed_out' } });
    await expect(first.me.profile()).rejects.toEqual(refusal('signed_out'));
    await expect(stranger.recover(secret)).rejects.toEqual(refusal('unknown_recovery'));
    expect(await second.ask('room:delete', { room })).toEqual({ ok: true });
  });

  test('a backup carries everything, twice over counts once, and undoes no forgetting', async () => {
    const [[source], [target, beside]] = [await start(), await start()];
    const [ann, ben] = [await visit(source.url, 'Ann'), await visit(source.url, 'Ben')];
    const room = await pair(ann, ben);
    await playOut(room, ann, ben);
    await untilRated(ann, 1);
    await ann.createLabyrinth();
    await ann.me.addProgress({ lesson: 1 });
    await ann.me.setName('Annie');
    const { token } = await ben.me.recover(await ann.me.newRecovery());
    const importInto = await backUp(source);
    for (const added of [2, 0])
      expect(await importInto(target)).toMatchObject({ added, conflicts: [], otherRatings: [] });
    const moved = new Person(target.url, token);
    expect(await everythingOf(moved)).toEqual(await everythingOf(new Person(source.url, token)));

    const watcher = await visit(beside.url, 'Ben', ben.token);
    await watcher.join(room);
    const { person } = await moved.profile();
    await moved.forget();
    await expect.poll(() => watcher.messages('room:names')).toEqual([{ room, names: { [person]: null } }]);
    await importInto(target);
    expect(await everythingOf(moved)).toEqual([
      {
        person,
        rating: { value: 1500, deviation: 350 },
        ratedGames: 0,
        ratings: [],
        feats: [],
        progress: {},
      },
      { games: [], next: null },
      [],
      [],
      { devices: [expect.objectContaining({ isThis: true })], recoveryMadeAt: null },
    ]);
    expect((await watcher.me.games()).games).toMatchObject([{ result: 'lost', opponent: { name: null } }]);
  });

  test('an import brings no forgotten name back into a room', async () => {
    const [service] = await start();
    const ann = await visit(service.url, 'Ann');
    const room = await ann.createLabyrinth();
    const importInto = await backUp(service);
    await ann.ask('room:delete', { room });
    await ann.me.forget();
    expect(await importInto(service)).toMatchObject({ added: 1 });
    expect((await service.sqlite.read(room, 0)).names).toEqual({});
  });

  test('forgetting ends a seek on any server', async () => {
    const [one, other] = await start();
    const token = newToken();
    const { found } = seek(openHall(one.url, { token }), POOL);
    const seeks = new Seeks(one.sqlite.sql);
    await expect.poll(() => seeks.all()).toHaveLength(1);
    await new Person(other.url, token).forget();
    expect([await found, await seeks.all()]).toEqual([null, []]);
  });

  test('a game that was in play at the forgetting starts no record, but the next one does', async () => {
    const [one, other] = await start();
    const [ann, ben] = [await visit(one.url), await visit(other.url)];
    const room = await pair(ann, ben);
    await ann.me.forget();
    await playOut(room, ann, ben);
    await untilRated(ben, 1);
    expect([(await ann.me.games()).games, await ann.me.ratings()]).toEqual([[], []]);
    await playOut(await pair(ann, ben), ann, ben);
    await untilRated(ann, 1);
  });

  test('each game has a rating of its own, in a backup too', async () => {
    const [[source], [target]] = [await start(), await start()];
    const [ann, ben] = [await visit(source.url), await visit(source.url)];
    await Promise.all([ann, ben].map((each) => each.seek({ game: 'tic_tac_toe' })));
    await expect.poll(ann.found).toHaveLength(1);
    for (const cell of [0, 3, 1, 4, 2])
      if (!(await ann.command(ann.found()[0], 'mark', { cell })).ok)
        await ben.command(ann.found()[0], 'mark', { cell });
    await expect.poll(() => ann.me.ratings('tic_tac_toe')).toHaveLength(1);
    expect(await ann.me.profile()).toMatchObject({ rating: { value: 1500 }, ratedGames: 0 });
    await playOut(await pair(ann, ben), ann, ben);
    await untilRated(ann, 1);

    await (await backUp(source))(target);
    const { ratings } = await new Person(target.url, ann.token).profile();
    expect(
      ratings.map(({ game, value, games }) => [game, Math.abs(Math.round(value) - 1500), games]),
    ).toEqual([
      ['labyrinth', 162, 1],
      ['tic_tac_toe', 162, 1],
    ]);
  });
}

describe('on SQLite', () =>
  testPeople(async () => Array(2).fill(await startService({ games: [ticTacToe] }))));

describeWithPostgres('on two servers', (postgres) =>
  testPeople(async () => {
    const databaseUrl = await postgres.newDatabase();
    return Promise.all([1, 2].map(() => startService({ databaseUrl, games: [ticTacToe] })));
  }),
);

test.each([0, 1])('a game that is given up after %i moves is not rated', async (plies) => {
  const service = await startService();
  const [ann, ben] = [await visit(service.url), await visit(service.url)];
  const room = await pair(ann, ben);
  if (plies > 0)
    for (const each of [ann, ben]) await each.command(room, 'push', { ply: 0, lane: 1, tile: '+' });
  await ben.command(room, 'surrender');
  expect((await ann.me.games()).games).toMatchObject([{ result: 'won', rated: false, facts: { plies } }]);
  expect([await service.sqlite.due(0), await ann.me.ratings()]).toEqual([[], []]);
});

test('one who let a game be called off is given another opponent, if one is waiting', async () => {
  const service = await startService();
  const [ann, ben, cat, dan] = await Promise.all([1, 2, 3, 4].map(() => visit(service.url)));
  // Cat's rating is then further from the others' than a new seek reaches.
  await playOut(await pair(cat, dan), cat, dan);
  await untilRated(cat, 1);
  const room = await pair(ann, ben);
  await service.skip(FIRST_MOVE_MS);
  await ann.command(room, 'rename', { name: 'Ann' });
  await expect.poll(async () => (await ann.me.games()).games).toHaveLength(1);
  for (const each of [cat, ann, ben]) await each.seek();
  await expect.poll(cat.found).toHaveLength(2);
});

test('a name that was chosen outside any room comes along to another device, until it is forgotten', async () => {
  const { url } = await startService();
  const { me } = await visit(url);
  await me.setName('Zoë');
  expect((await me.recover(await me.newRecovery())).name).toBe('Zoë');
  await me.forget();
  expect((await me.recover(await me.newRecovery())).name).toBeNull();
});

test('a game in which a side never moves is called off, unrated', async () => {
  const service = await startService();
  const [ann, ben] = [await visit(service.url), await visit(service.url)];
  const room = await pair(ann, ben);
  await service.skip(FIRST_MOVE_MS);
  await ann.command(room, 'rename', { name: 'Ann' });
  await expect
    .poll(async () => (await ann.me.games()).games)
    .toMatchObject([{ result: null, calledOff: true, reason: 'no_show', rated: false }]);
  expect([await service.sqlite.due(0), await ann.me.ratings()]).toEqual([[], []]);
});

test.each([true, false])("a tournament's game is rated only if its host says so: %s", async (rated) => {
  const { url, json } = await startService();
  const [ann, ben] = [await visit(url), await visit(url)];
  const { room } = await ann.ask('room:create', {
    game: 'tournament',
    format: 'swiss',
    rounds: 1,
    breakMs: 0,
    rated,
  });
  await ann.command(room, 'enter', { name: 'Ann' });
  await ben.command(room, 'enter', { name: 'Ben' });
  await ann.command(room, 'start');
  const games = async () => (await json(`/api/rooms/${room}/games.json`)).games;
  await expect.poll(games).toHaveLength(1);
  await playOut((await games())[0].room, ann, ben);
  await expect
    .poll(async () => (await ann.me.games()).games.sort((a, b) => b.game.localeCompare(a.game)))
    .toMatchObject([
      { room, game: 'tournament', result: null, isHost: true, rated: false },
      { parent: room, result: 'won', rated, opponent: { name: 'Ben' } },
    ]);
  await untilRated(ann, Number(rated));
  await ben.me.forget();
  expect(JSON.stringify([await json(`/api/rooms/${room}/state`), await ann.me.games()])).not.toContain(
    '"Ben"',
  );
});

test('a rating that its server never wrote is written by the next', async () => {
  const service = await startService();
  const [ann, ben] = [await visit(service.url), await visit(service.url)];
  const room = await pair(ann, ben);
  const run = vi.spyOn(service.store.sql, 'run').mockRejectedValue(new StoreError('The disk is full'));
  await playOut(room, ann, ben);
  await expect.poll(() => run.mock.calls.some(([text]) => text.includes('ratings'))).toBe(true);
  await service.close();
  const { url } = await startService({ data: service.data });
  await untilRated({ me: new Person(url, ann.token) }, 1);
});

test('a record is paged, private, filled in for rooms imported without their game, and has no deleted room', async () => {
  const service = await startService();
  const [ann, ben] = [await visit(service.url), await visit(service.url)];
  const room = await ann.createLabyrinth({ opponent: 'random', board: undefined });
  for (const type of ['surrender', 'offer', 'surrender', 'offer', 'surrender'])
    await ann.command(room, type, { offer: 'rematch' });
  const first = await ann.me.games(null, 2);
  const second = await ann.me.games(first.next, 2);
  expect([first, second].map(({ games }) => games.map(({ gameNumber }) => gameNumber))).toEqual([
    [3, 2],
    [1],
  ]);
  expect(second).toMatchObject({
    games: [{ opponent: null, facts: { level: 'random', board: 'cloister' } }],
    next: null,
  });
  expect([(await service.get('/api/me/games')).status, (await ben.me.games()).games]).toEqual([403, []]);
  await expect(ann.me.games('1;2')).rejects.toEqual(refusal('bad_fields'));
  await expect(ann.me.addProgress({ run: -1 })).rejects.toEqual(refusal('bad_fields'));
  const tooMuch = Object.fromEntries(Array.from({ length: 33 }, (_, key) => [`k${key}`, 1]));
  await expect(ann.me.addProgress(tooMuch)).rejects.toEqual(refusal('progress_full'));

  const target = await startService();
  await (await backUp(service))(target, new Map());
  await target.close();
  const moved = new Person((await startService({ data: target.data })).url, ann.token);
  await expect.poll(() => moved.games()).toEqual(await ann.me.games());

  expect(await ann.ask('room:delete', { room })).toEqual({ ok: true });
  expect(await ann.me.games()).toEqual({ games: [], next: null });
});

test("the store's files hold no secret, nor a forgotten name", async () => {
  const { url, data } = await startService();
  const ann = await visit(url, 'Annunziata');
  await ann.createDuel();
  const secret = await ann.me.newRecovery();
  const { token } = await ann.me.recover(secret);
  const holds = (text: string) =>
    readdirSync(data).some((file) => readFileSync(join(data, file)).includes(text));
  expect([secret, token, ann.token, 'Annunziata'].map(holds)).toEqual([false, false, false, true]);
  await ann.me.forget();
  await expect.poll(() => holds('Annunziata'), { timeout: 5000 }).toBe(false);
});

test('the cookie gives a token back to our own page alone', async () => {
  const { url } = await startService({ path: '/games', allowOrigin: ['https://friend.example'] });
  const token = newToken();
  const kept = await fetch(`${url}/api/me/cookie`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
  });
  const [cookie, ...attributes] = kept.headers.get('Set-Cookie').split('; ');
  expect(attributes.filter((each) => !each.startsWith('Expires'))).toEqual([
    'Max-Age=34560000',
    'HttpOnly',
    'SameSite=Strict',
  ]);
  const ask = (route: string, headers = {}) =>
    fetch(url + route, { headers: { Cookie: cookie, ...headers } });
  expect(await (await ask('/api/me/cookie')).json()).toEqual({ credentials: { token, name: null } });
  const foreign = await ask('/api/me/cookie', {
    Origin: 'https://friend.example',
    'Sec-Fetch-Site': 'same-site',
  });
  expect([await foreign.json(), foreign.headers.get('Access-Control-Allow-Credentials')]).toEqual([
    { credentials: null },
    null,
  ]);
  expect((await ask('/api/me')).status).toBe(403);
});

test('with `authenticate`, there is a record and no identity of ours', async () => {
  const { url } = await startService({ authenticate: () => ({ id: 7 }) });
  const me = new Person(url);
  expect((await me.profile()).rating).toEqual({ value: 1500, deviation: 350 });
  for (const asking of [() => me.newRecovery(), () => me.devices(), () => me.forget()])
    await expect(asking()).rejects.toEqual(refusal('identity_is_apps'));
});

test("the library's seek outlasts a lost connection, and can be cancelled or refused", async () => {
  const service = await startService();
  const [ann, ben] = [openHall(service.url), openHall(service.url)];
  await expect(seek(ann, { game: 'duel' }).found).rejects.toEqual(refusal('no_matches'));
  const undecided = seek(ann, POOL);
  undecided.cancel();
  expect(await undecided.found).toBeNull();

  const { found } = seek(ann, POOL);
  await expect.poll(() => new Seeks(service.sqlite.sql).all()).toHaveLength(1);
  ann.link.socket.io.engine.close();
  const rooms = await Promise.all([found, seek(ben, POOL).found]);
  expect(rooms).toEqual([expect.any(String), rooms[0]]);
});
