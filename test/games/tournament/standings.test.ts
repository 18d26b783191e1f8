import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../../games/protocol.js';
import { range } from '../../../shared/lists.js';
import { foldChecked } from '../../support/events.js';
import { projectPath } from '../../support/samples.js';
import { HOST } from '../../support/table.js';
import { openTournament, personNumbered } from '../../support/tournament.js';

/** Simulated tournaments. `expected` is what OttoMilvang/TieBreakServer gives by FIDE's rules of 2026. */
const SAMPLES = readFileSync(projectPath('test/fixtures/tiebreaks.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Without `announces`, the log is as the first releases wrote it: its end records no standings. */
function playSample({ entrants, rounds, games }, announces = true) {
  const table = openTournament({ format: 'swiss', rounds }, entrants);
  table.start();
  for (const round of range(rounds, 1)) {
    const own = games.filter((game) => game.round === round);
    table.append([{ type: 'paired', round, pairings: own.map(({ red, blue }) => ({ red, blue })) }]);
    for (const game of own.filter(({ blue }) => blue))
      table.report(games.indexOf(game), game.result, game.reason === 'no_show');
  }
  if (!announces)
    table.state = foldChecked(
      null,
      table.log.map(({ standings: _standings, ...event }) => event),
    );
  return table;
}

const figuresOf = ({ play }) =>
  standingsOf(play).map(({ entrant, points, buchholz, sonnebornBerger }) => ({
    entrant: entrant.number,
    points,
    buchholz,
    sonnebornBerger,
  }));
const buchholzesOf = (table) => figuresOf(table).map(({ entrant, buchholz }) => `${entrant}: ${buchholz}`);

test.each(SAMPLES)("a Swiss of $entrants with $about has FIDE's tiebreaks", (sample) => {
  expect(figuresOf(playSample(sample)).sort((a, b) => a.entrant - b.entrant)).toEqual(sample.expected);
});

describe('a finished tournament', () => {
  test('shows the standings that its log records', () => {
    const { log } = playSample(SAMPLES[0]);
    const end = log.pop();
    const { play } = foldChecked(null, [...log, { ...end, standings: end.standings.toReversed() }]);
    expect(figuresOf({ play }).map(({ entrant }) => entrant)).toEqual([5, 4, 3, 2, 1]);
  });

  test('is ranked again by a ruling', () => {
    const table = playSample(SAMPLES[0]);
    table.must(HOST, 'rule', { game: 0, result: 'red' });
    expect(table.log.at(-1).standings[0]).toMatchObject({ entrant: 2, points: 3, rank: 1 });
    expect(figuresOf(table)[0]).toMatchObject({ entrant: 2, points: 3 });
  });

  test('ranks a removed entrant by their points again once the host undoes the removal', () => {
    const table = openTournament({ format: 'swiss', naming: 'typed' }, 2);
    table.start();
    table.nextRound();
    table.must(HOST, 'remove_entrant', { entrant: 1 });
    table.must(HOST, 'rule', { game: 0, result: table.play.games[0].red === 1 ? 'red' : 'blue' });
    expect(figuresOf(table)[0].entrant).toBe(2);
    table.must(HOST, 'admit', { person: personNumbered(1), name: 'Ada' });
    expect([figuresOf(table)[0].entrant, table.play.hasPlainTiebreaks]).toEqual([1, undefined]);
  });

  test('of an earlier release keeps the figures and order that it announced', () => {
    expect(buchholzesOf(playSample(SAMPLES[0], false))).toEqual(['1: 5', '3: 5', '2: 4', '4: 5', '5: 4']);
  });

  test('of an earlier release keeps its tiebreaks through a ruling', () => {
    const table = playSample(SAMPLES[0], false);
    table.must(HOST, 'rule', { game: 0, result: 'blue' });
    expect(buchholzesOf(table)).toEqual(['1: 5', '3: 5', '2: 4', '4: 5', '5: 4']);
  });
});

describe('ending early', () => {
  function started(format, entrants) {
    const table = openTournament({ format }, entrants);
    table.start();
    table.nextRound();
    return table;
  }
  const pointsOf = (table) => figuresOf(table).map(({ points }) => points);

  test("takes back the bye's point and a forfeit's, in a round whose games it calls off", () => {
    const table = started('swiss', 21);
    table.report(0, 'red', true);
    table.must(HOST, 'end');
    expect(standingsOf(table.play)).toMatchObject(Array(21).fill({ rank: 1, points: 0, buchholz: 0 }));
  });

  test("takes back a walkover's point, and leaves that of a game that was played", () => {
    const table = openTournament({ format: 'round_robin' }, 6);
    table.start();
    table.must(personNumbered(6), 'withdraw');
    table.nextRound();
    table.report(table.live()[0], 'red');
    table.must(HOST, 'end');
    expect(pointsOf(table)).toEqual([1, 0, 0, 0, 0, 0]);
  });

  test("in a break leaves the bye's point", () => {
    const table = started('swiss', 3);
    table.report(0, 'red');
    table.must(HOST, 'end');
    expect(pointsOf(table)).toEqual([1, 1, 0]);
  });

  test('leaves the tiebreaks as they were before a round that is all called off', () => {
    const table = started('swiss', 7);
    for (const game of table.live()) table.report(game, 'red');
    const before = figuresOf(table);
    table.nextRound();
    table.must(HOST, 'end');
    expect(figuresOf(table)).toEqual(before);
  });
});
