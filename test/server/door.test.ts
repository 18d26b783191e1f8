import { describe, expect, test } from 'vitest';
import { newSecret } from '../../client/index.js';
import { seek } from '../../client/person.js';
import { liveGameOf } from '../../games/protocol.js';
import { folderBytes } from '../support/folder-bytes.js';
import { openHall } from '../support/hall.js';
import { connectPeer } from '../support/peer.js';
import { startService } from '../support/service.js';

const SWISS = { game: 'tournament', format: 'swiss', breakMs: 3_600_000 };

async function openRoom(request) {
  const service = await startService();
  const hall = openHall(service.url);
  const code = await hall.create(request);
  async function arrive(name?: string) {
    const token = newSecret();
    const own = openHall(service.url, { token, name: 'Zzyzx of the browser' });
    const room = await own.join(code);
    if (name) await room.send({ type: 'enter', name, house: 'H' });
    return Object.assign(room, { hall: own, token });
  }
  return { service, code, host: await hall.join(code), arrive };
}

const reasonOf = (sending) =>
  sending.then(
    () => 'ok',
    ({ reason }) => reason,
  );
const forget = ({ url }, { token }) =>
  fetch(`${url}/api/me`, { method: 'DELETE', headers: { Authorization: `Bearer ${token}` } });

describe.each([{ game: 'club' }, SWISS])('the door of a $game', (request) => {
  test('with approval, only the host sees a name until it is let in, and a removed pupil who returns waits again', async () => {
    const { service, code, host, arrive } = await openRoom({ ...request, naming: 'approved' });
    const watcher = await connectPeer(service.url);
    await watcher.join(code);
    const [ada, rogue] = [await arrive('Ada'), await arrive('Zzyzx')];
    await host.until(() => Object.keys(host.sealed.held_names ?? {}).length === 2);
    expect(await reasonOf(ada.send({ type: 'admit', person: ada.you, name: 'Ada' }))).toBe('host_only');

    // She changes it as the host taps.
    await ada.send({ type: 'enter', name: 'Zzyzx too', house: 'H' });
    await host.send({ type: 'admit', person: ada.you, name: 'Ada' });
    await host.send({ type: 'turn_away', person: rogue.you });
    expect(host.state.play.door).toEqual({ naming: 'approved', waiting: [], turnedAway: [rogue.you] });
    expect(await reasonOf(ada.send({ type: 'rename', name: 'Zzyzx' }))).toBe('name_locked');
    await ada.send({ type: 'enter', name: 'Zzyzx' });
    expect(ada.names[ada.you]).toBe('Ada');
    await forget(service, ada);
    await ada.send({ type: 'issue_pass', secret: newSecret() });

    await host.send({ type: 'remove_entrant', entrant: 1 });
    expect(await reasonOf(ada.send({ type: 'enter', name: 'Zzyzx' }))).toMatch(/barred|removed/);
    const privateWindow = await arrive('Zzyzx');
    await expect.poll(() => host.sealed).toEqual({ held_names: { [privateWindow.you]: 'Zzyzx' } });
    const seen = [watcher.heard, (await arrive()).names, await service.json(`/api/rooms/${code}/state`)];
    expect(JSON.stringify(seen)).toContain('Ada');
    expect(JSON.stringify(seen)).not.toContain('Zzyzx');

    await forget(service, privateWindow);
    await expect.poll(() => host.sealed).toEqual({});
    await service.close();
    expect(folderBytes(service.data).includes('Zzyzx')).toBe(false);
  });

  test('a typed name that looks rude waits for the host, and a generated one is not chosen', async () => {
    const { host, arrive } = await openRoom({ ...request, naming: 'typed' });
    const [real, rude] = [await arrive('Dickson'), await arrive('Sh1t')];
    expect([real.isMember, rude.isMember]).toEqual([true, false]);
    expect(await reasonOf(real.send({ type: 'rename', name: 'Sh1t' }))).toBe('name_filtered');
    expect(await reasonOf(real.send({ type: 'enter', name: 'Sh1t' }))).toBe('name_filtered');
    await host.send({ type: 'set_naming', naming: 'generated' });
    await rude.send({ type: 'enter', name: 'Sh1t' });
    expect(rude.names[rude.you]).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
    expect(rude.state.play.door.waiting).toEqual([]);
  });

  test('removals are undone one by one, after a restart too', async () => {
    const { service, code, host, arrive } = await openRoom({ ...request, naming: 'typed' });
    const [ada, bo] = [await arrive('Ada'), await arrive('Bo')];
    for (const entrant of [1, 2]) await host.send({ type: 'remove_entrant', entrant });
    if (request.game === 'club')
      for (const open of [false, true]) await host.send({ type: 'set_entry', open });
    expect(host.sealed.held_names).toEqual({ [ada.you]: 'Ada', [bo.you]: 'Bo' });
    await host.send({ type: 'admit', person: bo.you, name: 'Bo' });
    expect(host.members).toEqual([host.you, bo.you]);
    expect(await reasonOf(ada.send({ type: 'enter', name: 'Ada' }))).toMatch(/barred|removed/);
    expect(await reasonOf(host.send({ type: 'admit', person: bo.you, name: 'Bo' }))).toBe('not_waiting');

    await service.close();
    const again = await startService({ data: service.data });
    expect(Object.values((await again.json(`/api/rooms/${code}/state`)).names)).toEqual(['Bo']);
  });

  test('is there unasked, and holds a rude name for the host', async () => {
    const { host, arrive } = await openRoom(request);
    const { you } = await arrive('Fuck');
    await host.until(({ play }) => play.door.waiting.length > 0);
    expect([host.state.play.entrants, host.names[you]]).toEqual([[], undefined]);
  });
});

test("a place given back brings its points and its seat, and a tournament's games follow its names", async () => {
  const { service, code, host, arrive } = await openRoom({ ...SWISS, rounds: 3, naming: 'typed' });
  const entrants = [await arrive('Ada'), await arrive('Bo'), await arrive('Cy'), await arrive('Di')];
  const boardOf = async (room) => {
    await room.until(({ play }) => liveGameOf(play, room.you)?.room);
    return room.hall.join(liveGameOf(room.state.play, room.you).room);
  };
  await host.send({ type: 'start' });
  await host.until(({ play }) => play.games.length === 2 && play.games.every(({ room }) => room));
  for (const game of [0, 1]) await host.send({ type: 'rule', game, result: 'red' });
  const lost = entrants[host.state.play.games[0].red - 1];
  await host.send({ type: 'skip_break', games: 2 });
  await host.until(({ play }) => play.games.length === 4 && play.games.every(({ room }) => room));

  const secret = newSecret();
  const pass = { type: 'issue_pass', secret, person: lost.you };
  expect(await reasonOf(entrants.find((each) => each !== lost).send(pass))).toBe('own_pass_only');
  await host.send(pass);
  const found = await arrive('A second entry');
  await host.send({ type: 'remove_entrant', entrant: 5 });
  await found.send({ type: 'redeem_pass', secret });
  expect(await reasonOf((await arrive()).send({ type: 'redeem_pass', secret }))).toBe('pass_spent');
  const { entrants: standings } = await service.json(`/api/rooms/${code}/standings.json`);
  const { entrant, points } = standings.find(({ person }) => person === found.you);
  expect(points).toBe(1);

  const board = await boardOf(found);
  await board.until(() => board.isMember);
  expect(await reasonOf(board.send({ type: 'rename', name: 'Sh1t' }))).toBe('name_is_parents');
  await host.send({ type: 'rename_entrant', entrant, name: 'Edda' });
  const first = await found.hall.join(host.state.play.games[0].room);
  for (const room of [board, first]) await room.until(() => room.names[found.you] === 'Edda');
  await board.send({ type: 'surrender' });
});

test('the host of a Labyrinth has no pass to the other seat', async () => {
  const { host, arrive } = await openRoom({ game: 'labyrinth', opponent: 'human' });
  const blue = await arrive();
  await blue.send({ type: 'sit', side: 'blue' });
  expect(await reasonOf(host.send({ type: 'issue_pass', secret: newSecret(), person: blue.you }))).toBe(
    'own_pass_only',
  );
});

test('between paired strangers, a rude name is replaced and cannot be taken again', async () => {
  const { url } = await startService();
  const halls = ['Sh1t', 'Bo'].map((name) => openHall(url, { name }));
  const [code] = await Promise.all(halls.map((hall) => seek(hall, { game: 'labyrinth' }).found));
  const room = await halls[0].join(code);
  expect(room.names[room.you]).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  expect(await reasonOf(room.send({ type: 'rename', name: 'Sh1t' }))).toBe('name_unfit');
});

describe.each([{ game: 'club' }, SWISS])('a place that is given back in a $game', (request) => {
  const secret = 'the secret of a given pass';
  const entrantsOf = ({ state: { play }, names }) =>
    play.entrants
      .filter(({ status = 'in' }) => status === 'in')
      .map(({ number, person }) => [number, person, names[person]]);
  async function enterTwice() {
    const room = await openRoom({ ...request, naming: 'typed' });
    return { ...room, lost: await room.arrive('Ada'), second: await room.arrive('Ada again') };
  }

  test('replaces a second entry', async () => {
    const { host, lost, second } = await enterTwice();
    await host.send({ type: 'issue_pass', secret, person: lost.you });
    await second.send({ type: 'redeem_pass', secret });
    expect(entrantsOf(second)).toEqual([[1, second.you, 'Ada']]);
  });

  test("is the host's to give: one entrant's own pass can't take another's place", async () => {
    const { lost, second } = await enterTwice();
    await lost.send({ type: 'issue_pass', secret });
    expect(await reasonOf(second.send({ type: 'redeem_pass', secret }))).toBe('already_member');
  });

  test("leaves the new device's removed entry to be undone", async () => {
    const { host, lost, second } = await enterTwice();
    await host.send({ type: 'remove_entrant', entrant: 2 });
    await host.send({ type: 'issue_pass', secret, person: lost.you });
    await second.send({ type: 'redeem_pass', secret });
    await expect.poll(() => host.sealed.held_names).toEqual({ [lost.you]: 'Ada again' });
    await host.send({ type: 'admit', person: lost.you, name: 'Ada again' });
    expect(entrantsOf(host)).toEqual([
      [1, second.you, 'Ada'],
      [2, lost.you, 'Ada again'],
    ]);
  });
});

test.each([{ game: 'club' }, SWISS])(
  'a name that the host corrects at the door of a $game sticks, and no other',
  async (request) => {
    const { host, arrive } = await openRoom({ ...request, naming: 'typed' });
    const [corrected, kept, flagged] = [await arrive('Zzyzx'), await arrive('Bram'), await arrive('Sh1t')];
    for (const entrant of [1, 2]) await host.send({ type: 'remove_entrant', entrant });
    const renamings = [];
    for (const [pupil, name] of [
      [corrected, 'Ada'],
      [kept, 'Bram'],
      [flagged, 'Cleo'],
    ]) {
      await host.send({ type: 'admit', person: pupil.you, name });
      renamings.push(await reasonOf(pupil.send({ type: 'rename', name: 'Zzyzx' })));
    }
    expect(renamings).toEqual(['name_locked', 'ok', 'name_locked']);
  },
);
