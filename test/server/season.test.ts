import { describe, expect, test } from 'vitest';
import { seek } from '../../client/person.js';
import { isTurnOf, liveGameOf } from '../../games/protocol.js';
import { OWING } from '../../server/store/store.js';
import { range } from '../../shared/lists.js';
import { openHall } from '../support/hall.js';
import { connectPeer } from '../support/peer.js';
import { describeWithPostgres } from '../support/postgres.js';
import { NAMES, openSeason, reasonOf } from '../support/season.js';
import { startService } from '../support/service.js';

const CLUB = { game: 'club', tournaments: 1, tickMs: 20, twists: false };
const forget = ({ url }, { token }) =>
  fetch(`${url}/api/me`, { method: 'DELETE', headers: { Authorization: `Bearer ${token}` } });

/** All that anybody can read of these events and of their games. */
async function publicText(service, ...events) {
  const rooms = events.flatMap(({ code, state }) => [
    code,
    ...(state.play.games ?? []).flatMap(({ room }) => room ?? []),
  ]);
  return (await Promise.all(rooms.map((room) => service.text(`/api/rooms/${room}/state`)))).join();
}

describe('members and their codes', () => {
  test('only the host is sent the codes', async () => {
    const { service, season, codes, file, device, newEvent } = await openSeason();
    const event = await newEvent();
    const pupil = await device(event, codes[0]);
    const watcher = await connectPeer(service.url);
    const joins = [await watcher.join(season.code, 0), await watcher.join(event.code, 0)];
    const seen = JSON.stringify([joins, await file('members.json'), await file('members.json', pupil.token)]);
    expect(seen).toContain('Desmond');
    expect(codes).toEqual(NAMES.map(() => expect.stringMatching(/^[A-Z\d]{8}$/)));
    for (const code of codes) expect(seen).not.toContain(code);
  });

  test('namesakes are told apart', async () => {
    const { file } = await openSeason({ names: ['Eve', 'eve', '\u0415ve'] });
    expect((await file('members.json')).map(({ name }) => name)).toEqual(['Eve', 'eve II', '\u0415ve III']);
  });

  test('only the host changes the list, or makes an event for the season', async () => {
    const { service, season, device } = await openSeason();
    const other = await device(season);
    expect(await reasonOf(other.send({ type: 'add_members', names: ['Mallory'] }))).toBe('host_only');
    for (const game of ['club', 'tournament'])
      expect(
        await reasonOf(openHall(service.url).create({ game, format: 'swiss', season: season.code })),
      ).toBe('not_your_season');
  });

  test('a guesser is stopped, and their classmates are not', async () => {
    const { service, codes, device, newEvent } = await openSeason();
    const event = await newEvent();
    const guesser = await connectPeer(service.url);
    const reasons = [];
    for (const code of [...range(30).map((number) => `BCDFHJ${number}`), codes[0]])
      reasons.push((await guesser.command(event.code, 'enter', { code })).error.reason);
    expect([reasons[0], reasons.at(-1)]).toEqual(['unknown_member_code', 'too_many_member_codes']);
    const classmate = await connectPeer(service.url);
    expect((await classmate.command(event.code, 'enter', { code: codes[1] })).ok).toBe(true);
    expect((await device(event)).state.play.entrants).toHaveLength(1);
  });

  test('new tokens buy a guesser only so many more tries', async () => {
    const { service, season } = await openSeason();
    const reasons = new Set();
    for (const _ of range(15)) {
      const guesser = await connectPeer(service.url);
      for (const _ of range(9))
        reasons.add((await guesser.command(season.code, 'enter', { code: 'BCDFHJKM' })).error.reason);
    }
    expect([...reasons]).toEqual(['unknown_member_code', 'too_many_member_codes']);
  });
});

describe.each([{ game: 'tournament' }, CLUB])('entering a $game', (request) => {
  test('a code, however it is typed, gives the name and needs no approval', async () => {
    const { codes, device, newEvent } = await openSeason();
    const pupil = await device(
      await newEvent({ ...request, naming: 'approved' }),
      ` ${codes[1].slice(0, 4)}-${codes[1].slice(4).toLowerCase()} `,
    );
    expect(await reasonOf(pupil.send({ type: 'rename', name: 'Other' }))).toBe('name_locked');
    await pupil.send({ type: 'enter', name: 'Other' });
    expect([pupil.state.play.entrants.length, pupil.names[pupil.you]]).toEqual([1, 'Bartholomew']);
  });

  test("a guest can't take the name of a member who has yet to come", async () => {
    const { codes, device, newEvent } = await openSeason();
    const event = await newEvent(request);
    const guest = await device(event);
    await guest.send({ type: 'enter', name: 'Annika' });
    const { names, you } = await device(event, codes[0]);
    expect([names[you], names[guest.you]]).toEqual(['Annika', 'Annika II']);
  });

  test('a second pupil at one device leaves the first their entry and their name', async () => {
    const { codes, device, newEvent } = await openSeason();
    const laptop = await device(await newEvent(request), codes[0]);
    await laptop.send({ type: 'enter', code: codes[1] });
    const entries = () =>
      laptop.state.play.entrants.map(({ person }) => [laptop.names[person], person === laptop.you]);
    expect(entries()).toEqual([
      ['Annika', false],
      ['Bartholomew', true],
    ]);
    await laptop.send({ type: 'enter', code: codes[0] });
    expect(entries()).toEqual([
      ['Annika', true],
      ['Bartholomew', false],
    ]);
  });

  test("a pupil who has entered on the teacher's token doesn't take the hosting away", async () => {
    const { codes, device, newEvent } = await openSeason();
    const event = await newEvent(request);
    await event.send({ type: 'enter', code: codes[0] });
    const phone = await device(event, codes[0]);
    expect([phone.state.host, phone.state.play.entrants[0].person]).toEqual([event.you, phone.you]);
  });

  test('a replaced code enters nobody, and its device loses the place', async () => {
    const { season, token, codes, file, device, newEvent } = await openSeason();
    const event = await newEvent(request);
    const thief = await device(event, codes[0]);
    await season.send({ type: 'replace_code', member: 1 });
    await thief.until(() => !thief.isMember);
    expect(await reasonOf(thief.send({ type: 'enter', code: codes[0] }))).toBe('unknown_member_code');
    const owner = await device(event, (await file('members.json', token))[0].code);
    expect([owner.state.play.entrants.length, owner.names[owner.you]]).toEqual([1, 'Annika']);
  });

  test('a removed entrant stays out on any device, and their hidden name goes with the member', async () => {
    const { season, codes, device, newEvent } = await openSeason();
    const event = await newEvent(request);
    await device(event, codes[0]);
    await event.send({ type: 'remove_entrant', entrant: 1 });
    expect(await reasonOf(device(event, codes[0]))).toBe('out_of_event');
    await expect.poll(() => Object.values(event.sealed.held_names ?? {})).toEqual(['Annika']);
    await season.send({ type: 'remove_member', member: 1 });
    await expect.poll(() => event.sealed).toEqual({});
  });
});

test('a member takes their game in play to another device', async () => {
  const { codes, device, newEvent } = await openSeason();
  const event = await newEvent();
  for (const code of codes.slice(0, 2)) await device(event, code);
  await event.send({ type: 'start' });
  await event.until(({ play }) => play.games[0]?.room);
  const phone = await device(event, codes[0]);
  const game = await phone.hall.join(liveGameOf(phone.state.play, phone.you).room);
  await game.until(() => game.isMember && game.names[game.you] === 'Annika');
});

describe('the table', () => {
  test('an event gives 10 down to 2, then 1, and nothing to those who stayed away', async () => {
    const { file, play } = await openSeason({ names: range(10, 1).map((number) => `Pupil ${number}`) });
    await play(range(9));
    const table = await file('standings.json');
    expect(table.map(({ points }) => points)).toEqual([10, 8, 6, 5, 4, 3, 2, 1, 1, 0]);
    expect(table.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 8, 10]);
  });

  test('those who share a place each get its points', async () => {
    const { codes, device, newEvent, finish, expectPoints } = await openSeason();
    const event = await newEvent();
    for (const code of codes.slice(0, 3)) await device(event, code);
    await finish(event, (red, blue) => (red + blue === 3 ? 'draw' : red < blue ? 'red' : 'blue'));
    await expectPoints({ Annika: 10, Bartholomew: 10, Cordelia: 6, Desmond: 0 });
  });

  test('an event that is ended before any game gives nothing', async () => {
    const { codes, device, newEvent, finish, expectPoints } = await openSeason({ names: NAMES.slice(0, 2) });
    const event = await newEvent();
    for (const code of codes) await device(event, code);
    await event.send({ type: 'end' });
    await finish(event);
    await expectPoints({ Annika: 0, Bartholomew: 0 });
  });

  test('each later ruling corrects it', async () => {
    const { play, expectPoints } = await openSeason({ names: NAMES.slice(0, 2) });
    const event = await play([0, 1]);
    const { result } = event.state.play.games[0];
    await event.send({ type: 'rule', game: 0, result: result === 'red' ? 'blue' : 'red' });
    await expectPoints({ Annika: 8, Bartholomew: 10 });
    await event.send({ type: 'rule', game: 0, result });
    await expectPoints({ Annika: 10, Bartholomew: 8 });
  });

  test('the host leaves an event out, counts only the best, or deletes one', async () => {
    const { season, play, expectPoints } = await openSeason({ names: NAMES.slice(0, 2) });
    const [first, second] = [await play([0, 1]), await play([0, 1]), await play([1, 0])];
    await expectPoints({ Annika: 28, Bartholomew: 26 });
    await season.send({ type: 'set_best', best: 2 });
    await expectPoints({ Annika: 20, Bartholomew: 18 });
    await season.send({ type: 'set_counted', event: first.code, counted: false });
    await expectPoints({ Annika: 18, Bartholomew: 18 });
    await second.delete();
    await expectPoints({ Annika: 8, Bartholomew: 10 });
  });

  test('a club night counts when its last tournament ends, and members play for their own houses', async () => {
    const { season, codes, file, device, newEvent } = await openSeason({
      teams: ['Slytherin', 'Gryffindor'],
    });
    const night = await newEvent(CLUB);
    for (const code of codes.slice(0, 2)) await device(night, code);
    await night.send({ type: 'open_deployment' });
    await night.send({ type: 'reveal' });
    await season.until(({ play }) => play.events[0].status === 'finished');
    expect(night.state.play.entrants.map(({ house }) => house)).toEqual(['S', 'G']);
    expect([
      [10, 8, 0, 0],
      [10, 10, 0, 0],
    ]).toContainEqual((await file('standings.json')).map(({ points }) => points));
    await night.send({ type: 'finish_cup' });
    expect(await reasonOf(night.send({ type: 'new_cup' }))).toBe('one_cup_in_season');
  });

  test('a member who leaves a club night and enters again is counted once', async () => {
    const { season, codes, device, newEvent, expectPoints } = await openSeason({ names: NAMES.slice(0, 1) });
    const night = await newEvent({ ...CLUB, tournaments: 2 });
    for (const played of [1, 2]) {
      const pupil = await device(night, codes[0]);
      await night.send({ type: 'open_deployment' });
      await night.send({ type: 'reveal' });
      await night.until(({ play }) => play.cup.played === played);
      if (played === 1) await pupil.send({ type: 'remove_entrant', entrant: 1 });
    }
    await season.until(({ play }) => play.events[0].status === 'finished');
    await expectPoints({ Annika: 10 });
  });

  test('it seeds the next knockout', async () => {
    const { codes, device, newEvent, play } = await openSeason();
    const event = await newEvent({ format: 'knockout' });
    await device(event, codes[0]);
    await play([2, 0, 1]);
    for (const code of codes.slice(1)) await device(event, code);
    await event.send({ type: 'seed_by', by: 'season' });
    expect(event.state.play.seeds).toEqual([3, 1, 2, 4]);
  });

  test("an event's report makes another like it", async () => {
    const { season, newEvent } = await openSeason();
    const first = await newEvent({
      format: 'swiss',
      rounds: 5,
      finals: 2,
      title: 'Week',
      each: { game: 'labyrinth', clock: { baseMs: 60_000 } },
    });
    const { play } = await season.until(({ play }) => play.events.length > 0);
    expect((await newEvent(play.events[0].request)).state.play).toMatchObject({
      ...first.state.play,
      season: expect.anything(),
    });
  });
});

describe('a name leaves every event and game', () => {
  const leavings = {
    'when the member is removed': ({ season }) => season.send({ type: 'remove_member', member: 1 }),
    'when the host corrects it': ({ season }) =>
      season.send({ type: 'rename_member', member: 1, name: 'Ann' }),
    'when a device that entered one event is forgotten': ({ service }, [first]) =>
      forget(service, first.devices[0]),
    'when a device that only signed in is forgotten': async ({ service, season, codes, device }) =>
      forget(service, await device(season, codes[0])),
  };

  test.each(Object.keys(leavings))('%s', async (how) => {
    const opened = await openSeason();
    const events = [await opened.play([0, 1]), await opened.play([1, 0])];
    const text = () => publicText(opened.service, opened.season, ...events);
    expect((await text()).match(/Annika/g)).toHaveLength(5);
    await leavings[how](opened, events);
    await expect.poll(text).not.toContain('Annika');
    expect((await text()).match(/Bartholomew/g)).toHaveLength(5);
  });

  test('when the season is deleted, though the events stay', async () => {
    const { service, season, codes, device, newEvent, play } = await openSeason();
    const events = [await play([0, 1]), await newEvent(CLUB)];
    await device(events[1], codes[2]);
    await season.delete();
    await expect.poll(() => publicText(service, ...events)).not.toMatch(RegExp(NAMES.join('|')));
    expect(await reasonOf(device(events[1], codes[3]))).toBe('no_season');
  });
});

test('a season and an event that nobody has entered outlast the holidays', async () => {
  const { service, teacher, season, newEvent } = await openSeason();
  const [event, unused] = [await newEvent(), await teacher.create({ game: 'club' })];
  await event.until(({ play }) => play.season.reported);
  const never = Number.MAX_SAFE_INTEGER;
  await service.store.expire({ unplayedBefore: never, finishedBefore: never, except: [], limit: 10 });
  expect(Object.keys(await service.store.lengths([season.code, event.code, unused])).sort()).toEqual(
    [season.code, event.code].sort(),
  );
});

test('seeding by rating puts the winner of a rated game first, and its loser after a newcomer', async () => {
  const { service, teacher } = await openSeason();
  const halls = range(3).map(() => openHall(service.url));
  const games = await Promise.all(
    halls.slice(0, 2).map((hall) => seek(hall, { game: 'labyrinth' }).found.then((code) => hall.join(code))),
  );
  for (const ply of range(2)) {
    await Promise.all(games.map((game) => game.until(({ play }) => play.moves.length === ply)));
    await games
      .find(({ state, you }) => isTurnOf(state.play, you))
      .send({ type: 'push', ply, lane: 2, tile: '+' });
  }
  await games[0].send({ type: 'surrender' });
  await expect.poll(() => service.store.due(OWING)).toEqual([]);
  const event = await teacher.join(await teacher.create({ game: 'tournament', format: 'knockout' }));
  for (const hall of halls) await (await hall.join(event.code)).send({ type: 'enter', name: 'Entrant' });
  await event.send({ type: 'seed_by', by: 'rating' });
  expect(event.state.play.seeds).toEqual([2, 3, 1]);
});

describeWithPostgres('on two servers', (postgres) => {
  test('a code works on the other server at once, and a replaced one does not', async () => {
    const databaseUrl = await postgres.newDatabase();
    const [one, other] = [await startService({ databaseUrl }), await startService({ databaseUrl })];
    const { season, codes, device, newEvent } = await openSeason({ service: one });
    const event = await newEvent();
    expect((await device(event, codes[0], other.url)).isMember).toBe(true);
    await season.send({ type: 'replace_code', member: 2 });
    expect(await reasonOf(device(event, codes[1], other.url))).toBe('unknown_member_code');
  });
});
