import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../../games/protocol.js';
import { ROUND_FORMATS, scoreIn } from '../../../games/tournament/games.js';
import { pairRoundRobin } from '../../../games/tournament/schedules.js';
import { range } from '../../../shared/lists.js';
import { pick, seededRandom } from '../../../shared/random.js';
import { GAMES } from '../../support/events.js';
import { GUEST, HOST } from '../../support/table.js';
import { openTournament, personNumbered } from '../../support/tournament.js';

function started(request, entrants) {
  const table = openTournament(request, entrants);
  table.start();
  table.nextRound();
  return table;
}

/** The lower number wins, unless `resultOf` says otherwise. */
function playOut(table, resultOf = ({ red, blue }) => (red < blue ? 'red' : 'blue')) {
  while (table.play.stage !== 'finished') {
    for (const game of table.live()) table.report(game, resultOf(table.play.games[game]));
    if (table.play.stage === 'break') table.nextRound();
  }
  return table;
}

const ranks = (table) => standingsOf(table.play).map(({ entrant, rank }) => [entrant.number, rank]);
const file = (table, name) => GAMES.get('tournament').downloads[name].render(table.play, table.names);
const say = (table, number, type) => table.send(personNumbered(number), type);
const isPaired = (table, number) => table.gameOf(number) !== -1;

describe('a Swiss', () => {
  test('has enough rounds to leave one winner', () => {
    const table = playOut(started({ format: 'swiss' }, 16));
    expect([table.play.round, table.play.ending]).toEqual([4, 'complete']);
    expect(standingsOf(table.play).filter(({ points }) => points === 4)).toMatchObject([
      { entrant: { number: 1 }, rank: 1 },
    ]);
  });

  test('of an odd number gives each a bye that scores, and ends early when all have met', () => {
    const table = playOut(started({ format: 'swiss', rounds: 9 }, 3));
    const { games } = JSON.parse(file(table, 'games.json'));
    const byes = games.filter(({ blue }) => blue === null);
    expect(byes.map(({ red, room, result }) => [red, room, result]).sort()).toEqual(
      range(3, 1).map((red) => [red, null, 'red']),
    );
    expect([games.length, table.play.ending]).toEqual([6, 'no_pairings']);
    expect(standingsOf(table.play).map(({ points }) => points)).toEqual([3, 2, 1]);
  });

  test('pairs a latecomer from the next round, one who rests from the round after, and an absentee once they are back', () => {
    const table = started({ format: 'swiss', rounds: 5 }, 8);
    const [first, ...others] = table.live();
    const { red: absentee, blue: resting } = table.play.games[first];
    expect([table.enter(9), table.enter(10), say(table, resting, 'sit_out')]).toEqual(['ok', 'ok', 'ok']);
    table.report(first, 'blue', true);
    for (const game of others) table.report(game, 'draw');
    table.nextRound();
    expect([9, absentee, resting].map((number) => isPaired(table, number))).toEqual([true, false, false]);
    say(table, absentee, 'come_back');
    for (const game of table.live()) table.report(game, 'red');
    table.nextRound();
    expect([absentee, resting].map((number) => isPaired(table, number))).toEqual([true, true]);
  });

  test("doesn't end for want of a pairing while somebody is only resting", () => {
    const table = started({ format: 'swiss', rounds: 3 }, 3);
    say(table, table.play.games[1].red, 'sit_out');
    expect(playOut(table).play).toMatchObject({ round: 3, ending: 'complete' });
  });

  test('breaks ties by Buchholz and then by Sonneborn-Berger', () => {
    const { play } = openTournament({ format: 'swiss' }, 6);
    const games = [
      [1, 2, 'red'],
      [3, 4, 'red'],
      [5, 6, 'draw'],
      [1, 3, 'blue'],
      [2, 5, 'red'],
      [4, 6, 'red'],
    ];
    const standings = standingsOf({
      ...play,
      games: games.map(([red, blue, result], index) => ({ round: index < 3 ? 1 : 2, red, blue, result })),
    });
    expect(
      standings.map((each) => [
        each.entrant.number,
        each.rank,
        each.points,
        each.buchholz,
        each.sonnebornBerger,
      ]),
    ).toEqual([
      [3, 1, 2, 2, 2],
      [1, 2, 1, 3, 1],
      [4, 3, 1, 2.5, 0.5],
      [2, 4, 1, 1.5, 0.5],
      [5, 5, 0.5, 1.5, 0.25],
      [6, 5, 0.5, 1.5, 0.25],
    ]);
    const circle = [
      [1, 2, 'red'],
      [2, 3, 'red'],
      [3, 1, 'blue'],
      [1, 4, 'blue'],
      [2, 4, 'red'],
      [3, 4, 'red'],
    ];
    const level = standingsOf({
      ...play,
      games: circle.map(([red, blue, result]) => ({ red, blue, result })),
      format: 'round_robin',
    });
    expect(
      level.slice(0, 4).map((each) => [each.entrant.number, each.rank, each.buchholz, each.sonnebornBerger]),
    ).toEqual([
      [1, 1, 4, 3],
      [2, 2, 4, 2],
      [4, 3, 5, 2],
      [3, 4, 5, 1],
    ]);
  });
});

describe('a round robin', () => {
  test.each([2, 3, 4, 7, 12, 33])('of %i has each pair meet once, with the sides level', (size) => {
    const lineup = range(size, 1);
    const games = range(size - 1 + (size % 2), 1).flatMap((round) =>
      pairRoundRobin(lineup, round, new Set(lineup)),
    );
    expect(new Set(games.map(({ red, blue }) => [red, blue].sort().join())).size).toBe(games.length);
    expect(games).toHaveLength((size * (size - 1)) / 2);
    for (const entrant of lineup) {
      const sides = games
        .flatMap(({ red, blue }) => (red === entrant ? 'r' : blue === entrant ? 'b' : []))
        .join('');
      expect(sides).not.toMatch(/rrr|bbb/);
      expect(Math.abs(sides.split('r').length - sides.split('b').length)).toBeLessThanOrEqual(1);
    }
  });

  test("turns a latecomer away, and gives a leaver's opponents their points without a game", () => {
    const table = started({ format: 'round_robin' }, 4);
    expect([table.enter(5), say(table, 4, 'withdraw')]).toEqual(['forbidden', 'ok']);
    const { games, walkovers } = JSON.parse(file(playOut(table), 'games.json'));
    expect([games.length, walkovers.length]).toEqual([4, 2]);
    expect(standingsOf(table.play).map(({ points }) => points)).toEqual([3, 2, 1, 0]);
  });
});

describe('a knockout', () => {
  test('gives the byes to the top seeds, and each tie two games with the sides swapped', () => {
    const table = playOut(started({ format: 'knockout' }, 6));
    expect(table.play.games.map(({ round, red, blue }) => `${round}: ${red}-${blue}`)).toEqual([
      ...['1: 4-5', '1: 3-6', '1: 5-4', '1: 6-3'],
      ...['2: 1-4', '2: 2-3', '2: 4-1', '2: 3-2'],
      ...['3: 1-2', '3: 2-1'],
    ]);
    expect(ranks(table)).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
      [4, 3],
      [5, 5],
      [6, 5],
    ]);
  });

  test.each([
    ['red', 1],
    ['draw', 2],
  ])('decides a tie of nothing but %s by a third game', (result, winner) => {
    const table = playOut(started({ format: 'knockout' }, 2), () => result);
    expect([table.play.games.length, ranks(table)]).toEqual([
      3,
      [
        [winner, 1],
        [3 - winner, 2],
      ],
    ]);
  });

  test('takes no ruling on a game that the bracket has moved on from, nor one that would reopen the final', () => {
    const table = playOut(started({ format: 'knockout' }, 2));
    const rule = (game, result) => table.send(HOST, 'rule', { game, result });
    expect([rule(0, 'blue'), rule(1, 'red'), rule(1, 'draw')]).toEqual(['stale', 'stale', 'ok']);
  });
});

describe('the host', () => {
  test('alone steers, and needs two entrants', () => {
    const table = openTournament({ format: 'swiss' }, 1);
    expect([table.send(HOST, 'start'), table.send(GUEST, 'add_computer', { level: 'easy' })]).toEqual([
      'forbidden',
      'forbidden',
    ]);
    expect(table.send(HOST, 'add_computer', { level: 'wizard' })).toBe('bad_request');
    for (const _ of range(2)) table.must(HOST, 'add_computer', { level: 'easy' });
    expect(Object.values(table.names)).toEqual([
      'Entrant 1',
      ...Array(2).fill(expect.stringMatching(/^\w+ \w+ \(computer, easy\)$/)),
    ]);
    expect([say(table, 1, 'start'), table.send(HOST, 'start'), table.send(HOST, 'start')]).toEqual([
      'forbidden',
      'ok',
      'stale',
    ]);
  });

  test('can hold a break, skip it, and lose none of it to an outage', () => {
    const table = started({ format: 'swiss' }, 4);
    table.must(HOST, 'set_paused', { paused: true });
    for (const game of table.live()) table.report(game, 'red');
    expect(table.deadline).toBe(null);
    table.must(HOST, 'set_paused', { paused: false });
    table.outage(5000);
    expect(table.deadline).toBe(6000);
    expect([0, 2].map((games) => table.send(HOST, 'skip_break', { games }))).toEqual(['stale', 'ok']);
    expect(table.deadline).toBe(5000);
  });

  test("has a ruling stop the game's room, and stand against its report", () => {
    const table = started({ format: 'swiss' }, 4);
    table.must(HOST, 'rule', { game: 0, result: 'blue' });
    expect(table.effects()).toMatchObject([
      { room: 'ROOM-make:0', message: { type: 'ruling', scores: [0, 1] } },
    ]);
    table.report(0, 'red');
    expect(table.play.games[0]).toMatchObject({ result: 'blue', reason: 'ruling' });
  });

  test('removes an entrant with their name and their game, for good', () => {
    const table = started({ format: 'swiss' }, 4);
    const game = table.gameOf(1);
    table.must(HOST, 'remove_entrant', { entrant: 1 });
    expect([scoreIn(table.play.games[game], 1), table.live().length, table.names[personNumbered(1)]]).toEqual(
      [0, 1, undefined],
    );
    expect([table.enter(1), say(table, 1, 'come_back'), ranks(table).at(-1)]).toEqual([
      'forbidden',
      'forbidden',
      [1, 4],
    ]);
  });

  test('ends it early, which stops even the games that are still being made', () => {
    const table = openTournament({ format: 'swiss' }, 2);
    table.start();
    table.fireDeadline();
    table.must(HOST, 'end');
    table.append([{ type: 'effect_done', key: 'make:0', room: 'LATE' }]);
    expect([table.play.ending, table.effects()]).toMatchObject([
      'ended_by_host',
      [{ room: 'LATE', message: { scores: [0, 0] } }],
    ]);
  });
});

test('a game that can no longer be made stalls no round', () => {
  const table = openTournament({ format: 'swiss' }, 2);
  table.start();
  table.fireDeadline();
  table.append([{ type: 'effect_done', key: 'make:0', refused: 'no_matches' }]);
  table.fireDeadline();
  expect(table.play).toMatchObject({ stage: 'finished', games: [{ result: 'none' }] });
});

test('the 257th entrant is refused', () => {
  expect(openTournament({ format: 'swiss' }, 256).enter(257)).toBe('forbidden');
});

test('names stay text in the spreadsheets', () => {
  const table = openTournament({ format: 'round_robin' }, 1);
  table.must(personNumbered(2), 'enter', { name: '=1+1, "x"' });
  table.start();
  table.nextRound();
  playOut(table);
  expect(file(table, 'standings.csv').split('\r\n').slice(1, 3)).toEqual([
    '"Entrant 1",1,1,1,0,0,2,1',
    `"'=1+1, ""x""",2,2,0,1,0,1,0`,
  ]);
  expect(file(table, 'games.csv')).toContain(`"Entrant 1","'=1+1, ""x""",1,`);
});

describe.each(ROUND_FORMATS)('any %s', (format) => {
  test.each([1, 0])('ends with its standings when all but %i have withdrawn', (left) => {
    const table = started({ format, rounds: 3 }, 4);
    for (const number of range(4 - left, 1)) table.must(personNumbered(number), 'withdraw');
    for (const game of table.live()) table.report(game, 'draw');
    expect([table.play.ending, ranks(table).length]).toEqual(['too_few', 4]);
  });

  test('comes to an end, whatever its entrants and its host do', () => {
    for (const seed of range(120)) {
      const random = seededRandom(seed);
      const size = 2 + (seed % 10);
      const table = openTournament({ format, breakMs: seed % 2 }, size, seed);
      table.start();
      for (let steps = 0; table.play.stage !== 'finished'; steps++) {
        expect(steps).toBeLessThan(200);
        const entrant = pick(range(size + 2, 1), random);
        if (random() < 0.3)
          table.send(personNumbered(entrant), pick(['withdraw', 'sit_out', 'come_back', 'enter'], random), {
            name: 'Late',
          });
        if (random() < 0.05)
          table.send(HOST, pick(['rule', 'rule', 'remove_entrant'], random), {
            entrant,
            game: entrant,
            result: 'draw',
          });
        const { deadline, play } = table;
        if (play.stage === 'break') {
          table.nextRound();
          expect(table.deadline ?? Number.POSITIVE_INFINITY).toBeGreaterThan(deadline);
          const sides = table
            .live()
            .flatMap((game) => [table.play.games[game].red, table.play.games[game].blue]);
          expect(new Set(sides).size).toBe(sides.length);
          expect(sides.filter((number) => play.entrants[number - 1].status !== 'in')).toEqual([]);
        } else if (play.stage === 'round') {
          const result = pick(['red', 'red', 'blue', 'blue', 'draw', 'none'], random);
          table.report(pick(table.live(), random), result, result === 'none' || random() < 0.1);
        }
      }
      expect(table.live()).toEqual([]);
    }
  });
});

test('skipping a break leaves the pause to hold the next', () => {
  const table = openTournament({ format: 'round_robin' }, 4);
  table.start();
  table.must(HOST, 'set_paused', { paused: true });
  table.must(HOST, 'skip_break', { games: 0 });
  table.nextRound();
  for (const game of table.live()) table.report(game, 'red');
  expect([table.play.stage, table.play.paused, table.deadline]).toEqual(['break', true, null]);
});

test.each([
  [[304, 270], 'red'],
  [[0, 0], 'draw'],
])('a game that counts in points of its own, and ends %j, is %s', (scores, result) => {
  const table = openTournament({ format: 'swiss' }, 2);
  table.start();
  table.nextRound();
  const outcome = { reason: 'points', sides: scores.map((score) => ({ person: null, score })) };
  table.append(GAMES.get('tournament').hear(table.play, { type: 'outcome', key: 'make:0', outcome }, 'ROOM'));
  expect(table.play.games[0].result).toBe(result);
});
