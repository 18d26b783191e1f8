import { expect, test } from 'vitest';
import { applyEvent, standingsOf } from '../../../games/protocol.js';
import { RESULTS } from '../../../games/tournament/games.js';
import { range } from '../../../shared/lists.js';
import { pick, seededRandom } from '../../../shared/random.js';
import { GAMES } from '../../support/events.js';
import { HOST } from '../../support/table.js';
import { openTournament, personNumbered } from '../../support/tournament.js';

const referee = GAMES.get('tournament');

function started(entrants, request = {}) {
  const table = openTournament(
    { format: 'rolling', durationMs: 120_000, breakMs: 20_000, ...request },
    entrants,
  );
  table.now = 10_000;
  table.start();
  table.nextRound();
  return table;
}

const pairsOn = (table) =>
  table.live().map((game) => [table.play.games[game].red, table.play.games[game].blue].sort());

test('needs a length', () => {
  expect(referee.requestSchema.safeParse({ format: 'rolling' }).error.issues[0].path).toEqual(['durationMs']);
});

test('winners meet winners', () => {
  const table = started(4);
  for (const game of table.live()) table.report(game, 'red');
  table.nextRound();
  expect(pairsOn(table)).toEqual([
    [1, 3],
    [2, 4],
  ]);
});

test('two who have just met wait for anybody else, and then swap sides', () => {
  const table = started(4);
  const endedAt = table.now;
  table.report(0, 'red');
  table.nextRound();
  expect([table.now - endedAt, table.play.games[2]]).toMatchObject([4800, { red: 2, blue: 1 }]);
});

test('as people come and go, no two are free for over 5 s, and nobody meets their last opponent while another is free', () => {
  for (const seed of range(25)) {
    const random = seededRandom(seed);
    const size = 2 + (seed % 12);
    const table = started(size, { durationMs: 60_000 });
    const since = new Map();
    const free = () =>
      table.play.entrants.flatMap(({ number, status }) =>
        status === 'in' && !pairsOn(table).flat().includes(number) ? number : [],
      );
    const lastOf = (games, number) => games.findLast(({ red, blue }) => red === number || blue === number);
    while (!table.play.rolling.isOver) {
      const waiting = free();
      for (const number of since.keys()) if (!waiting.includes(number)) since.delete(number);
      for (const number of waiting) since.set(number, since.get(number) ?? table.now);
      const [, second = Number.POSITIVE_INFINITY] = [...since.values()].sort((a, b) => a - b);
      expect(table.deadline).toBeLessThanOrEqual(second + 5000);
      const next = table.now + Math.floor(random() * 1500);
      if (table.deadline <= next) {
        const { games } = table.play;
        table.nextRound();
        const added = table.play.games.slice(games.length);
        const sides = added.flatMap(({ red, blue }) => [red, blue]);
        expect(waiting).toEqual(expect.arrayContaining(sides));
        expect(new Set(sides).size).toBe(sides.length);
        for (const { red, blue } of waiting.length > 2 ? added : [])
          for (const last of [lastOf(games, red), lastOf(games, blue)])
            expect([last?.red, last?.blue].sort()).not.toEqual([red, blue].sort());
        continue;
      }
      table.now = next;
      if (random() < 0.2)
        table.send(personNumbered(pick(range(size + 2, 1), random)), pick(['enter', 'sit_out'], random), {
          name: 'Late',
        });
      else if (table.live().length > 0) table.report(pick(table.live(), random), pick(RESULTS, random));
    }
    for (const { entrant, points } of standingsOf(table.play))
      expect(table.play.rolling.forms[entrant.number]?.points ?? 0).toBe(points);
  }
});

test('a game that is on when the time is up is finished, and counts', () => {
  const table = started(2);
  table.fireDeadline();
  expect([table.play.stage, table.enter(3), table.deadline]).toEqual(['round', 'forbidden', null]);
  table.report(0, 'blue');
  expect(table.play).toMatchObject({ ending: 'complete', standings: [{ entrant: 2, points: 1 }, {}] });
});

test('a pause holds the pairing, and not the time', () => {
  const table = started(2);
  table.must(HOST, 'set_paused', { paused: true });
  table.report(0, 'red');
  expect(table.deadline).toBe(130_000);
});

test('a game whose room was refused is called off', () => {
  const table = openTournament({ format: 'rolling', durationMs: 60_000 }, 2);
  table.start();
  table.fireDeadline();
  table.append([{ type: 'effect_done', key: 'make:0' }]);
  table.fireDeadline();
  expect(table.play.games).toMatchObject([{ result: 'none' }]);
});

test('a state that was sent as JSON folds on to the same', () => {
  const table = started(5);
  const [sent, seq] = [JSON.parse(JSON.stringify(table.state)), table.log.length];
  table.report(1, 'red');
  table.nextRound();
  table.must(HOST, 'rule', { game: 1, result: 'draw' });
  expect(table.log.slice(seq).reduce(applyEvent, sent)).toEqual(table.state);
});

test('results and pairings never read the earlier games, even while one board is slow', () => {
  const table = started(6, { durationMs: 3_600_000 });
  let reads = 0;
  const play = JSON.parse(JSON.stringify(table.play));
  const games = new Proxy(play.games, {
    get(list, key) {
      reads++;
      return list[key];
    },
  });
  table.state = { ...table.state, play: { ...play, games } };
  for (const _ of range(50)) {
    for (const { game, match } of table.play.rolling.boards.slice(1)) {
      const outcome = { reason: 'test', sides: [{ score: 1 }, { score: 0 }] };
      table.append(referee.hear(table.play, { type: 'outcome', key: `make:${game}`, outcome }, match.room));
    }
    table.nextRound();
    referee.wall(table.play);
  }
  expect([reads, table.play.rolling.boards.length, table.play.games.length]).toEqual([0, 3, 103]);
});
