import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../../games/protocol.js';
import { FORMATS, RESULTS } from '../../../games/tournament/games.js';
import { calendarFile } from '../../../games/tournament/page/calendar.js';
import { rank } from '../../../games/tournament/standings.js';
import { range } from '../../../shared/lists.js';
import { pick, seededRandom } from '../../../shared/random.js';
import { GAMES } from '../../support/events.js';
import { GUEST, HOST } from '../../support/table.js';
import { openTournament, personNumbered } from '../../support/tournament.js';

const referee = GAMES.get('tournament');
const accepts = (fields) => referee.requestSchema.safeParse({ format: 'swiss', ...fields }).success;
const ranks = (table) => standingsOf(table.play).map(({ entrant, rank }) => [entrant.number, rank]);

function playOut(table, beats = (one, other) => one < other) {
  while (table.play.stage !== 'finished') {
    table.nextRound();
    for (const game of table.live()) {
      const { red, blue } = table.play.games[game];
      table.report(game, beats(red, blue) ? 'red' : 'blue');
    }
  }
  return table;
}

describe('a title', () => {
  test("is one printable line, beside the game's own", () => {
    const { play } = openTournament({ format: 'swiss', title: ' Spring\n\u001bCup ' }, 0);
    expect([play.eventTitle, referee.advertise(play).title]).toEqual(['Spring Cup', 'Spring Cup']);
    expect(play.title).toBe(GAMES.get('labyrinth').title);
  });

  test('has up to 80 characters', () => {
    expect([80, 81].map((length) => accepts({ title: '🏆'.repeat(length) }))).toEqual([true, false]);
  });

  test('is kept from strangers if it is rude', () => {
    const { play } = openTournament({ format: 'swiss', title: 'The fuck cup' }, 0);
    expect(JSON.stringify(referee.advertise(play))).not.toContain('cup');
  });
});

describe('a start time', () => {
  test('needs its zone', () => {
    const times = ['2030-01-01T10:00:00+01:00', '2030-01-01T10:00:00', 'soon', -1, 1e18];
    expect(times.map((startsAt) => accepts({ startsAt }))).toEqual([true, false, false, false, false]);
  });

  test('starts the tournament', () => {
    const table = openTournament({ format: 'swiss', startsAt: '1970-01-01T01:01:00+01:00' }, 2);
    table.fireDeadline();
    expect(table.log.at(-1)).toMatchObject({ type: 'started', at: 60_000 });
  });

  test('holds off expiry until it comes, and then waits for a second entrant', () => {
    const table = openTournament({ format: 'swiss', startsAt: 60_000 }, 0);
    expect(table.deadline).toBe(60_000);
    table.fireDeadline();
    table.enter(1);
    expect(table.deadline).toBeNull();
    table.enter(2);
    table.fireDeadline();
    expect(table.play.lineup).toEqual([1, 2]);
  });

  test('goes into a calendar file, in which the title stays text', async () => {
    const start = Date.UTC(2030, 5, 1, 9, 30);
    const file = calendarFile({ title: 'A;B,C', link: 'http://hall.test/r/X', start, minutes: 40 });
    expect((await file.text()).split('\r\n')).toEqual(
      expect.arrayContaining(['SUMMARY:A\\;B\\,C', 'DTSTART:20300601T093000Z', 'DURATION:PT40M']),
    );
  });
});

describe('seeding', () => {
  test('keeps the best two apart until the final, and gives the byes to the best', () => {
    const orders = fc
      .integer({ min: 3, max: 13 })
      .chain((size) => fc.shuffledSubarray(range(size, 1), { minLength: size }));
    fc.assert(
      fc.property(orders, (order) => {
        const table = openTournament({ format: 'knockout' }, order.length);
        table.must(HOST, 'seed', { order });
        table.start();
        const { games, rounds } = playOut(table, (a, b) => order.indexOf(a) < order.indexOf(b)).play;
        const playersIn = (round) =>
          new Set(games.flatMap((game) => (game.round === round ? [game.red, game.blue] : [])));
        expect(playersIn(rounds)).toEqual(new Set(order.slice(0, 2)));
        expect(playersIn(1)).toEqual(new Set(order.slice(2 ** rounds - order.length)));
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('puts those who are left out last', () => {
    const table = openTournament({ format: 'knockout' }, 4);
    table.must(HOST, 'seed', { order: [3] });
    table.start();
    expect(table.play.lineup).toEqual([3, 1, 2, 4]);
  });

  test("is the host's, of real entrants, once each, and before the start", () => {
    const table = openTournament({ format: 'knockout' }, 2);
    const seed = (order, sender = HOST) => table.send(sender, 'seed', { order });
    expect([seed([1], GUEST), seed([3]), seed([1, 1])]).toEqual(['forbidden', 'not_found', 'bad_request']);
    table.start();
    expect(seed([1])).toBe('stale');
  });
});

describe('head-to-head', () => {
  // 1 and 2 have two points each. 2 won their game, but 1 beat the stronger opponents.
  const wins = ['21', '13', '14', '51', '61', '32', '42', '52', '26', '34', '35', '36', '45', '46', '56'];
  function played() {
    const table = openTournament({ format: 'round_robin' }, 6);
    table.start();
    return playOut(table, (one, other) => wins.includes(`${one}${other}`));
  }

  test('comes before Sonneborn-Berger', () => {
    expect(ranks(played()).slice(3, 5)).toEqual([
      [2, 4],
      [1, 5],
    ]);
  });

  test("doesn't count in a round robin that was made without it", () => {
    const placings = rank({ ...played().play, headToHead: undefined });
    expect(placings.slice(3, 5).map(({ entrant }) => entrant)).toEqual([1, 2]);
  });
});

describe('third place', () => {
  function played(entrants, beats?) {
    const table = openTournament({ format: 'knockout', thirdPlace: true }, entrants);
    table.start();
    return playOut(table, beats);
  }

  test('is played for by the losers of the semi-finals', () => {
    const table = played(4, (a, b) => (a + b === 7 ? a === 4 : a < b));
    expect(ranks(table)).toEqual([
      [1, 1],
      [2, 2],
      [4, 3],
      [3, 4],
    ]);
  });

  test('is waited for when the final is over first', () => {
    const table = played(4, (a, b) => a + b === 7 || a < b);
    expect(table.play.games.at(-1)).toMatchObject({ forThird: true, leg: 3, result: 'red' });
  });

  test.each([2, 3])('needs no game among %i', (entrants) => {
    const { games, ending } = played(entrants).play;
    expect([games.some(({ forThird }) => forThird), ending]).toEqual([false, 'complete']);
  });
});

describe('finals', () => {
  test('decide the top places, and give no points', () => {
    const table = openTournament({ format: 'round_robin', finals: 4 }, 6);
    table.start();
    playOut(table, (a, b) => (table.play.playoff ? a > b : a < b));
    expect(table.play.standings.map(({ entrant, points }) => [entrant, points])).toEqual([
      [4, 2],
      [3, 3],
      [1, 5],
      [2, 4],
      [5, 1],
      [6, 0],
    ]);
  });

  test('follow a Swiss that has run out of pairings, with as many as there are', () => {
    const table = openTournament({ format: 'swiss', rounds: 9, finals: 8 }, 3);
    table.start();
    expect(playOut(table).play).toMatchObject({
      ending: 'complete',
      playoff: { lineup: [1, 2, 3], after: 3 },
    });
  });

  test('are refused after a knockout, or for another number', () => {
    expect([accepts({ format: 'knockout', finals: 2 }), accepts({ finals: 3 })]).toEqual([false, false]);
  });

  test.each(FORMATS)('and third place come to an end in any %s, whatever people do', (format) => {
    for (const seed of range(30)) {
      const random = seededRandom(seed);
      const finals = format === 'knockout' ? undefined : pick([2, 4, 8], random);
      const size = 2 + (seed % 6);
      const table = openTournament({ format, finals, thirdPlace: true, durationMs: 9000 }, size, seed);
      table.start();
      for (let steps = 0; table.play.stage !== 'finished'; steps++) {
        expect(steps).toBeLessThan(200);
        const entrant = pick(range(size + 1, 1), random);
        const type = pick(['withdraw', 'sit_out', 'come_back', 'enter'], random);
        if (random() < 0.2) table.send(personNumbered(entrant), type, { name: 'Late' });
        if (random() < 0.1) table.send(HOST, 'rule', { game: steps % 9, result: pick(RESULTS, random) });
        if (table.live().length > 0) table.report(pick(table.live(), random), pick(RESULTS, random));
        else if (table.deadline !== null) table.nextRound();
      }
      expect([table.live(), table.effects().filter(({ type }) => type === 'create_room')]).toEqual([[], []]);
    }
  });
});
