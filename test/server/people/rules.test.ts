import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aidedGameAfter, rowsOfEnding } from '../../../server/log/record-changes.js';
import { pairsAmong } from '../../../server/people/matching.js';
import { mergeProgress } from '../../../server/people/profiles.js';
import { strengthAfter } from '../../../server/store/people/ratings.js';
import { foldEvent } from '../../../shared/room/state.js';
import { GAMES } from '../../support/events.js';
import { GUEST, HOST, OTHER, openLabyrinth } from '../../support/table.js';

test("ratings follow the worked example of Glickman's paper", () => {
  const games = [
    [1400, 30, 1],
    [1550, 100, 0],
    [1700, 300, 0],
  ].map(([value, deviation, score]) => ({ opponent: { value, deviation }, score }));
  const { value, deviation, volatility } = strengthAfter(
    { value: 1500, deviation: 200, volatility: 0.06 },
    games,
  );
  // The paper rounds on the way, and so ends one hundredth higher.
  expect(Math.abs(value - 1464.06)).toBeLessThan(0.01);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

const seek = (person: string, rating: number, more = {}) => ({
  person,
  pool: 'p',
  rating,
  since: 0,
  aliveAt: 0,
  ...more,
});
const paired = (seeks, now = 0) =>
  pairsAmong(seeks, now).map((pair) => pair.map(({ person }) => person).join(''));

test('pairing takes the nearest rating, widens with the wait, and passes over one who may have gone', () => {
  expect(paired([seek('a', 1400), seek('b', 1500), seek('c', 1520)])).toEqual(['bc']);
  const far = [seek('a', 1200), seek('b', 1800)];
  expect([paired(far, 1000), paired(far, 10_000)]).toEqual([[], ['ab']]);
  expect(paired([seek('a', 1500), seek('b', 1500, { since: 1, aliveAt: 1 })], 1)).toEqual([]);
});

test('two whose game was just called off meet again only if nobody else is waiting', () => {
  const [a, b] = [seek('a', 1500, { avoid: 'b' }), seek('b', 1500)];
  expect([paired([a, b, seek('c', 1600)]), paired([a, b, seek('c', 2500)]), paired([a, b])]).toEqual([
    ['ac'],
    [],
    ['ab'],
  ]);
});

test('pairing uses nobody twice, mixes no pools, and in the end leaves no two waiting for the same', () => {
  const seeks = fc.array(fc.tuple(fc.integer({ min: 500, max: 2500 }), fc.constantFrom('p', 'q')), {
    maxLength: 9,
  });
  const property = fc.property(seeks, (drawn) => {
    const all = drawn.map(([rating, pool], person) => seek(String(person), rating, { pool }));
    const pairs = pairsAmong(all, 60_000);
    expect(new Set(pairs.flat()).size).toBe(2 * pairs.length);
    expect(pairs.filter(([one, other]) => one.pool !== other.pool)).toEqual([]);
    const left = all.filter((each) => !pairs.flat().includes(each)).map(({ pool }) => pool);
    expect(new Set(left).size).toBe(left.length);
  });
  fc.assert(property, { seed: 1 });
});

test('progress is the same in whatever order devices write, and however often', () => {
  const progress = fc.dictionary(
    fc.constantFrom('run', 'days', 'constructor'),
    fc.oneof(fc.nat(9), fc.array(fc.nat(9))),
  );
  const property = fc.property(progress, progress, progress, (a, b, c) => {
    const merged = [a, b, c].reduce(mergeProgress, {});
    expect(Object.entries([c, a, b, a].reduce(mergeProgress, {})).sort()).toEqual(
      Object.entries(merged).sort(),
    );
  });
  fc.assert(property, { seed: 1 });
  expect(mergeProgress({ run: 7, days: [3, 1] }, { run: 4, days: [2, 3] })).toEqual({
    run: 7,
    days: [1, 2, 3],
  });
});

test.each([
  ['alone', [], 'easy:cloister'],
  ['after a takeback', [{ type: 'took_back', plies: 1 }], null],
  [
    'after a change of seat',
    [{ type: 'seated', side: 'blue', seat: { kind: 'computer', level: 'hard' } }],
    null,
  ],
  ['after a pass', [{ type: 'pass_redeemed', from: GUEST, to: OTHER }], null],
])('a win over the computer %s', (_title, between, feat) => {
  const game = GAMES.get('labyrinth');
  const table = openLabyrinth({ board: undefined, opponent: 'easy' });
  table.push(1);
  let [{ state }, aided] = [table, 0];
  const rows = [...between, { type: 'ended', winner: 'red', reason: 'path' }].flatMap((event) => {
    const before = state;
    state = foldEvent(game, before, { ...event, at: 1 });
    aided = aidedGameAfter(game, aided, event, state);
    return rowsOfEnding(game, before, state, { aidedGame: aided, beganAt: 0 });
  });
  expect(rows).toMatchObject([{ person: HOST, opponent: null, feat }]);
});
