const HOUR_MS = 60 * 60_000;
const ROSTER = 'Harry G 10 0 5\nDraco S 8 9 5\n"Zoë 名" R 7 4 0\nCedric H 7 4 9\n';
const BOARD = ',,,,,,\n'.repeat(7);
const SQUAD = [
  { energy: 15, lane: 2 },
  { energy: 5, lane: 7 },
];

const PEOPLE = ['host', 'guest', 'third', 'phone'];

export const tokenOf = (person) => `recorded-token-of-${person}`;
export const PASS = 'recorded-pass-secret';

/**
 * Plays rooms of every kind, finished and mid-play, through a release's own library. Gives each room's code by a name.
 * Add to this whatever a new release can store.
 */
export async function playRooms(url, { client, protocol }) {
  const halls = PEOPLE.map((person) =>
    client.connect(url, { token: tokenOf(person), name: `${person} Zoë 名` }),
  );
  const rooms = {};

  async function open(name, request) {
    rooms[name] = await halls[0].create({ ...request, id: name });
    const copies = await Promise.all(halls.map((hall) => hall.join(rooms[name])));
    /** Sends, and waits until every copy has heard. */
    const as = (copy) => async (type, fields, id) => {
      const seq = await copy.send({ type, ...fields }, id);
      await Promise.all(copies.map((each) => each.until(() => each.seq >= seq)));
    };
    const play = () => copies[0].state.play;
    const push = (lane, tile) => {
      const mover = copies.find(({ you }) => protocol.isTurnOf(play(), you));
      return as(mover)(
        'push',
        protocol.pushCommand(play(), { lane, tile }),
        `${play().epoch}:${play().moves.length}`,
      );
    };
    const until = (condition) => Promise.all(copies.map((each) => each.until(({ play }) => condition(play))));
    const idOf = (person) => copies[PEOPLE.indexOf(person)].you;
    return {
      ...Object.fromEntries(PEOPLE.map((person, at) => [person, as(copies[at])])),
      push,
      until,
      play,
      idOf,
    };
  }

  await open('waiting', { game: 'labyrinth', opponent: 'human', listed: true });

  const match = await open('match', { game: 'labyrinth', opponent: 'human', board: BOARD });
  await match.third('sit', { side: 'blue' });
  await match.third('issue_pass', { secret: PASS });
  await match.guest('redeem_pass', { secret: PASS });
  for (let ply = 0; ply < 13; ply++) await (ply % 2 === 0 ? match.push(7, '|') : match.push(1, '-'));
  await match.host('offer', { offer: 'rematch' });
  await match.guest('accept', { offer: 'rematch' });
  for (const lane of [1, 2, 3]) await match.push(lane, '+');
  await match.guest('offer', { offer: 'takeback' });
  await match.host('accept', { offer: 'takeback' });
  await match.host('offer', { offer: 'draw' });
  await match.guest('rename', { name: '<b>Guest</b>' });

  const timed = await open('timed', {
    game: 'labyrinth',
    opponent: 'human',
    clock: { baseMs: HOUR_MS, incrementMs: 5000 },
  });
  await timed.guest('sit', { side: 'blue' });
  for (const lane of [2, 3, 4, 5]) await timed.push(lane, '+');

  for (const name of ['computer', 'surrendered']) {
    const solo = await open(name, { game: 'labyrinth', opponent: 'easy' });
    await solo.host('close_computer_seat', { closed: true });
    await solo.push(4, '|');
    await solo.until(({ moves }) => moves.length === 2);
    if (name === 'surrendered') await solo.host('surrender');
  }

  for (const name of ['duel', 'finishedDuel']) {
    const duel = await open(name, { game: 'duel', roster: 'Luna R 3 1 1', tickMs: 20 });
    await duel.host('set_roster', { roster: ROSTER });
    await duel.guest('predict', { house: 'G' });
    await duel.host('start');
    await duel.until(({ phase }) => phase === 'finished');
    await duel.host('spotlight', { step: 3 });
    if (name === 'finishedDuel') continue;
    await duel.host('set_speed', { tickMs: HOUR_MS });
    await duel.host('restart');
    await duel.host('step');
    await duel.host('start');
  }

  for (const name of ['club', 'finishedClub']) {
    const club = await open(name, {
      game: 'club',
      squadSize: 2,
      deployMs: HOUR_MS,
      tickMs: 20,
      twists: false,
    });
    await club.guest('enter', { name: 'Max', house: 'G' });
    await club.third('enter', { name: 'Max', house: 'S' });
    await club.phone('enter', { name: 'Rude' });
    await club.host('rename_entrant', { entrant: 3, name: 'Polite' });
    await club.host('remove_entrant', { entrant: 3 });
    await club.host('open_deployment');
    await club.host('predict', { house: 'S' });
    await club.guest('deploy', { squad: SQUAD });
    await club.host('reveal');
    await club.until(({ phase }) => phase === 'finished');
    if (name === 'finishedClub') await club.host('finish_cup');
    else {
      await club.host('open_deployment');
      await club.host('extend', { ms: 60_000 });
      await club.guest('deploy', { squad: SQUAD });
    }
  }

  await playWithApproval(open, rooms, halls);

  await playSeason(open, rooms, halls);

  for (const hall of halls) hall.close();
  return rooms;
}

async function playWithApproval(open, rooms, halls) {
  const twisted = await open('twistedClub', {
    game: 'club',
    twists: true,
    naming: 'approved',
    deployMs: HOUR_MS,
  });
  const swiss = await open('tournament', {
    game: 'tournament',
    format: 'swiss',
    rounds: 3,
    breakMs: HOUR_MS,
    firstMoveMs: HOUR_MS,
    rated: true,
    naming: 'approved',
  });
  for (const door of [twisted, swiss]) {
    for (const person of PEOPLE) await door[person]('enter', { name: person });
    for (const person of ['guest', 'third'])
      await door.host('admit', { person: door.idOf(person), name: person });
    await door.host('remove_entrant', { entrant: 3 });
  }
  await twisted.host('open_deployment');
  await swiss.host('start');
  await swiss.until(({ games }) => games[0]?.room);
  rooms.ratedMatch = swiss.play().games[0].room;
  const rated = await halls[1].join(rooms.ratedMatch);
  for (const ply of [0, 1])
    for (const hall of halls.slice(0, 2))
      await (await hall.join(rooms.ratedMatch))
        .send({ type: 'push', ply, lane: 1, tile: '+' })
        .catch(() => undefined);
  const surrendered = await rated.send({ type: 'surrender' });
  // Its rating and its report are each confirmed by an event.
  await rated.until(() => rated.seq >= surrendered + 2);
  await swiss.until(({ stage }) => stage === 'break');
}

async function playSeason(open, rooms, [host]) {
  const season = await open('season', { game: 'season', title: 'Autumn' });
  await season.host('add_members', { names: ['Ann', 'Bo', 'Cy'], teams: ['Oak', 'Ash'] });
  const list = await host.join(rooms.season);
  await list.until(() => list.sealed['code:3']);
  const week = await open('seasonWeek', {
    game: 'tournament',
    format: 'knockout',
    season: rooms.season,
    thirdPlace: true,
  });
  await week.guest('enter', { code: list.sealed['code:1'] });
  await week.third('enter', { code: list.sealed['code:2'] });
  await week.host('start');
  await week.until(({ games }) => games[0]?.room);
  await week.host('rule', { game: 0, result: 'red' });
  await week.host('end');
  await season.host('remove_member', { member: 3 });
  await season.until(({ events, untold }) => events[0].status === 'finished' && untold.length === 0);
  await week.until(({ season: { revision, reported } }) => reported === revision);
}
