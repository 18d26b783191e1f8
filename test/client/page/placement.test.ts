import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startingStandings } from '../../../games/duel/dueler.js';
import { placeDuelers } from '../../../games/duel/page/placement.js';
import { standingsAfter } from '../../../games/duel/rules.js';
import { tournaments } from '../../support/tournaments.js';

const nobody = () => false;
const ada = { name: 'Ada', house: 'G', energy: 1, x: 9, y: 5 };

test('everybody on the grid is counted once, on their own square, by tokens that stand apart', () => {
  fc.assert(
    fc.property(tournaments, fc.nat(3), ({ roster, rounds }, played) => {
      const standings = standingsAfter(roster, rounds.slice(0, played));
      const tokens = placeDuelers(standings, [], nobody)
        .map((placement, dueler) => ({ ...placement, house: standings[dueler].house }))
        .filter(({ count }) => count > 0);
      const describe = ({ house, x, y }) => `${house} ${Math.abs(Math.round(x))} ${Math.abs(Math.round(y))}`;
      const counted = tokens.flatMap((token) => Array(token.count).fill(describe(token)));
      expect(counted.sort()).toEqual(
        standings
          .filter(({ fate }) => fate === 'on_grid')
          .map(describe)
          .sort(),
      );
      const gaps = tokens.flatMap((a, index) =>
        tokens.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(0.4);
    }),
  );
});

test('four on a square stand apart, and five are a stack led by the chosen one', () => {
  const countsOf = (size: number) =>
    placeDuelers(startingStandings(Array(size).fill(ada)), [], (dueler) => dueler === 2).map(
      ({ count }) => count,
    );
  expect(countsOf(4)).toEqual([1, 1, 1, 1]);
  expect(countsOf(5)).toEqual([0, 0, 5, 0, 0]);
});

test('a scorer is drawn past the edge, and a loser only while lingering', () => {
  expect(placeDuelers([{ ...ada, fate: 'scored' }], [], nobody)[0].x).toBeGreaterThan(9.5);
  const loser = [{ ...ada, fate: 'defeated' }];
  expect(placeDuelers(loser, [], nobody)[0].count).toBe(0);
  expect(placeDuelers(loser, [0], nobody)).toEqual([{ x: 9, y: 5, scale: 1, count: 1 }]);
});
