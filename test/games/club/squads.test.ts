import fc from 'fast-check';
import { expect, test } from 'vitest';
import { houseShares } from '../../../bench/house-balance.js';
import { countIn, deployAll, levelledSize, randomSquad, withEnergy } from '../../../games/club/squads.js';
import { HOUSES } from '../../../games/duel/dueler.js';
import { seededRandom, shuffled } from '../../../shared/random.js';

const rules = fc.record({
  squadSize: fc.integer({ min: 1, max: 6 }),
  energy: fc.integer({ min: 0, max: 40 }),
});
const energyOf = (duelers) => duelers.reduce((sum, { energy }) => sum + energy, 0);
const IS_ON_EDGE = {
  G: ({ x }) => x === 0,
  R: ({ y }) => y === 0,
  H: ({ y }) => y === 9,
  S: ({ x }) => x === 9,
};

test('a deployment leaves the houses level in duelers and energy, each on its starting edge', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...HOUSES), { minLength: 1 }),
      rules,
      fc.nat(),
      (houses, rule, seed) => {
        const plans = houses.map((house, entrant) => ({ entrant, house, squad: null }));
        const deployed = deployAll(plans, rule, seededRandom(seed));
        const squads = Math.max(...HOUSES.map((house) => countIn(house, plans)));
        expect(deployed).toHaveLength(levelledSize(plans, rule.squadSize));
        for (const house of HOUSES) {
          const own = deployed.filter((dueler) => dueler.house === house);
          expect([own.length, energyOf(own)]).toEqual([squads * rule.squadSize, squads * rule.energy]);
          expect(own.every(IS_ON_EDGE[house])).toBe(true);
        }
      },
    ),
  );
});

test("changing one dueler's energy keeps the squad's total", () => {
  fc.assert(
    fc.property(rules, fc.nat(), fc.nat(50), (rule, seed, wanted) => {
      const index = seed % rule.squadSize;
      const squad = withEnergy(randomSquad(rule, seededRandom(seed)), index, wanted);
      expect(energyOf(squad)).toBe(rule.energy);
      expect(squad[index].energy).toBe(rule.squadSize === 1 ? rule.energy : Math.min(wanted, rule.energy));
      expect(squad.filter(({ energy }) => energy < 0)).toEqual([]);
    }),
  );
});

test('energies that are set one after another, in any order, all stay as they were set', () => {
  fc.assert(
    fc.property(rules, fc.nat(), (rule, seed) => {
      const random = seededRandom(seed);
      const wanted = randomSquad(rule, random).map(({ energy }) => energy);
      const order = shuffled([...wanted.keys()], random);
      const squad = order.reduce(
        (soFar, index, done) => withEnergy(soFar, index, wanted[index], order.slice(0, done)),
        randomSquad(rule, random),
      );
      expect(squad.map(({ energy }) => energy)).toEqual(wanted);
    }),
  );
});

test('the lot draws every order about as often', () => {
  const random = seededRandom(1);
  const counts = {};
  for (let draw = 0; draw < 12_000; draw++) {
    const order = shuffled([1, 2, 3], random).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => Math.abs(count - 2000) < 150)).toEqual(Array(6).fill(true));
});

test('each house takes 23 to 27% of the wins in 10,000 random deployments', () => {
  for (const share of Object.values(houseShares(10_000, 1, 2))) expect(Math.abs(share - 25)).toBeLessThan(2);
});
