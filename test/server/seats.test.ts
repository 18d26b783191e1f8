import { expect, test } from 'vitest';
import { seek } from '../../client/person.js';
import eights from '../../examples/eights/game.js';
import fourInARow from '../../examples/four-in-a-row/game.js';
import { accept, defineGame, outcomeFor, z } from '../../shared/game.js';
import { range } from '../../shared/lists.js';
import { openHall } from '../support/hall.js';
import { startService } from '../support/service.js';

const reasonOf = (sending) =>
  sending.then(
    () => 'ok',
    ({ reason }) => reason,
  );

/** The first hosts, and none of the others has sat. */
async function gather(game, count: number, request = {}) {
  const service = await startService({ games: [game] });
  const halls = range(count).map(() => openHall(service.url));
  const code = await halls[0].create({ game: game.name, ...request });
  const rooms = await Promise.all(halls.map((hall) => hall.join(code)));
  async function send(index: number, command) {
    const seq = await rooms[index].send(command);
    await Promise.all(rooms.map((each) => each.until(() => each.seq >= seq)));
  }
  return { service, code, rooms, send };
}

const COUNTING = {
  name: 'counting',
  seats: 2,
  commands: { count: {} },
  events: { counted: {} },
  begin: () => ({ count: 0 }),
  turn: ({ count }) => count % 2,
  decide: () => accept({ type: 'counted' }),
  apply: ({ count }) => ({ count: count + 1 }),
  outcome: ({ count, seats }) => (count >= 1 ? outcomeFor(seats, 0, 'first') : null),
};

test('the host starts once enough have sat, and each is then dealt a hand of their own', async () => {
  const { rooms, send } = await gather(eights, 4);
  expect(await reasonOf(send(0, { type: 'start' }))).toBe('too_few_seated');
  for (const index of [1, 2]) await send(index, { type: 'sit' });
  expect(await reasonOf(send(1, { type: 'start' }))).toBe('host_only');
  await send(0, { type: 'start' });
  expect(rooms[3].state.play.seats).toEqual(rooms.slice(0, 3).map(({ you }) => you));
  expect(rooms.map(({ sealed }) => Object.keys(sealed))).toEqual([['hand:0'], ['hand:1'], ['hand:2'], []]);
  expect(await reasonOf(send(3, { type: 'sit' }))).toBe('seat_taken');
});

test('a game begins by itself when its last seat is taken', async () => {
  const { rooms, send } = await gather(eights, 5);
  for (const index of range(4, 1)) await send(index, { type: 'sit' });
  expect([rooms[0].summary, rooms[4].sealed['hand:4']]).toMatchObject([
    { status: 'playing', turn: 0 },
    { length: 5 },
  ]);
});

test('the computer fills the other seats, is dealt in with the room, and plays hidden hands', async () => {
  const {
    rooms: [host],
  } = await gather(eights, 1, { opponent: 'random' });
  const [move] = eights.seating.rules.legalMoves(host.state.play, 0, host.sealed);
  await host.send(move);
  const { play } = await host.until(({ play }) => play.$table.movers.length === 5);
  expect([play.turn, Object.keys(host.sealed)]).toEqual([0, ['hand:0']]);
});

test('a game with secrets, or with more than two seats, has no level that would need to see them', async () => {
  const hall = openHall((await startService({ games: [eights] })).url);
  expect([eights.levels, fourInARow.levels]).toEqual([['random'], ['random', 'easy', 'medium', 'master']]);
  await expect(hall.create({ game: 'eights', opponent: 'master' })).rejects.toThrow(/opponent/);
  await expect(hall.create({ game: 'eights', clock: { baseMs: 60_000 } })).rejects.toThrow(/no clock/);
});

test('one who stands up after the deal takes no knowledge along: the cards are dealt again', async () => {
  const { rooms, send } = await gather(eights, 2);
  await send(1, { type: 'sit' });
  await send(0, { type: 'start' });
  const hand = rooms[0].sealed['hand:0'];
  await send(1, { type: 'free_seat', side: 1 });
  expect([rooms[0].sealed, rooms[1].sealed, rooms[0].state.play.top]).toEqual([{}, {}, null]);
  await send(1, { type: 'sit' });
  expect(rooms[0].sealed['hand:0']).not.toEqual(hand);
});

test('seats that move at once are each waited for once, and a later step sees the seals in hand', async () => {
  const pennies = defineGame({
    name: 'pennies',
    seats: 2,
    commands: { show: { side: z.int() } },
    events: { hid: { seat: z.int() }, shown: { isSame: z.boolean() } },
    begin: () => ({ isSame: null }),
    turn: () => [0, 1],
    legalMoves: (_state, seat, sealed) =>
      `coin:${seat}` in sealed ? [] : [0, 1].map((side) => ({ type: 'show', side })),
    decide({ seats }, { side }, sender, { unseal }) {
      const seat = seats.indexOf(sender);
      const other = unseal(`coin:${1 - seat}`);
      const seal = { audience: `seat:${seat}`, key: `coin:${seat}`, data: side };
      return accept(
        other === undefined ? { type: 'hid', seat, seal } : { type: 'shown', isSame: other === side },
      );
    },
    apply: (state, { isSame = null }) => ({ ...state, isSame }),
    outcome: ({ isSame, seats }) => (isSame === null ? null : outcomeFor(seats, Number(!isSame), 'shown')),
  });
  const { service, code, rooms, send } = await gather(pennies, 2);
  const summary = () => service.json(`/api/rooms/${code}`);
  await send(1, { type: 'sit' });
  for (const _game of [1, 2]) {
    const second = rooms[0].state.play.seats.indexOf(rooms[1].you);
    expect((await summary()).turn).toEqual([0, 1]);
    await send(1, { type: 'show', side: 1 });
    expect([(await summary()).turn, rooms[0].sealed]).toEqual([[1 - second], {}]);
    await send(0, { type: 'show', side: 1 });
    expect((await summary()).outcome.sides.map(({ score }) => score)).toEqual([1, 0]);
    for (const index of [0, 1]) await send(index, { type: 'offer', offer: 'rematch' });
  }
});

test('a result stands after the rules have changed', async () => {
  const { service, code, send } = await gather(defineGame(COUNTING), 2);
  await send(1, { type: 'sit' });
  await send(0, { type: 'count' });
  await service.close();
  const later = await startService({
    data: service.data,
    games: [defineGame({ ...COUNTING, outcome: () => null })],
  });
  expect(await later.json(`/api/rooms/${code}`)).toMatchObject({
    status: 'finished',
    outcome: { reason: 'first' },
  });
});

test("a game's own command or field comes before the table's of the same name", async () => {
  const own = defineGame({
    ...COUNTING,
    requestSchema: z.object({ clock: z.string() }),
    commands: { surrender: {}, offer: {} },
    begin: ({ clock }) => ({ count: 0, clock }),
    apply: (state, { type }) => ({ ...state, last: type }),
  });
  const {
    service,
    rooms: [host],
    send,
  } = await gather(own, 2, { clock: 'cuckoo' });
  await send(1, { type: 'sit' });
  const { since } = host.state.play;
  await service.skip(1000);
  await send(0, { type: 'offer' });
  expect(host.state.play).toMatchObject({ clock: 'cuckoo', last: 'counted', since });
  await send(0, { type: 'surrender' });
  expect(host.summary.status).toBe('playing');
});

test('in a tournament of a game with no turn, one who came to the board is not absent', async () => {
  const { turn: _turn, ...anyTime } = COUNTING;
  const service = await startService({ games: [defineGame(anyTime)] });
  const halls = [openHall(service.url), openHall(service.url)];
  const request = { game: 'tournament', format: 'swiss', firstMoveMs: 1500, each: { game: 'counting' } };
  const code = await halls[0].create(request);
  const [host, guest] = await Promise.all(halls.map((hall) => hall.join(code)));
  for (const room of [host, guest]) await room.send({ type: 'enter', name: 'Name' });
  halls[1].close();
  await host.send({ type: 'start' });
  const { play } = await host.until(({ play }) => play.stage === 'finished');
  expect(play.entrants.map(({ status }) => status)).toEqual(['in', 'absent']);
});

const COUNTING_IN_THREES = defineGame({ ...COUNTING, seats: 3, turn: ({ count }) => count % 3 });

async function threeSeated() {
  const table = await gather(COUNTING_IN_THREES, 3);
  for (const index of [1, 2]) await table.send(index, { type: 'sit' });
  return table;
}

test('a rematch of three waits for all of them, and moves each up one seat', async () => {
  const { rooms, send } = await threeSeated();
  const [first, second, third] = rooms.map(({ you }) => you);
  await send(0, { type: 'count' });
  for (const index of [0, 1]) await send(index, { type: 'rematch' });
  expect(rooms[0].summary).toMatchObject({ gameNumber: 1, wantRematch: [0, 1] });
  await send(2, { type: 'rematch' });
  expect(rooms[0].summary).toMatchObject({ gameNumber: 2, status: 'playing', seats: [second, third, first] });
});

test('among three, the seat of one who has vanished goes to the computer, but the win to nobody', async () => {
  const { service, rooms, send } = await gather(eights, 3);
  for (const index of [1, 2]) await send(index, { type: 'sit' });
  await send(0, { type: 'start' });
  const [host, , leaver] = rooms;
  leaver.leave();
  await host.until(() => leaver.you in host.presence.away);
  const replace = () => reasonOf(host.send({ type: 'seat_computer', side: '2', level: 'random' }));
  expect(await replace()).toBe('grace_running');
  await service.skip(31_000);
  expect(await reasonOf(host.send({ type: 'claim_win' }))).not.toBe('ok');
  expect(await replace()).toBe('ok');
  expect(host.state.play.$table.seats[2]).toMatchObject({ kind: 'computer', standsInFor: leaver.you });
});

test('two who seek a game with no clock are paired in one that has none', async () => {
  const { url } = await startService({ games: [fourInARow] });
  const halls = range(2).map(() => openHall(url));
  const [code, other] = await Promise.all(
    halls.map((hall) => seek(hall, { game: 'four_in_a_row', clock: null }).found),
  );
  expect(other).toBe(code);
  expect((await halls[0].join(code)).state).toMatchObject({ rated: true, play: { $table: { clock: null } } });
});
