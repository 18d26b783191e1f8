import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squadRulesOf } from '../../../games/club/room/state.js';
import { randomSquad, withEnergy } from '../../../games/club/squads.js';
import { HOUSES } from '../../../games/duel/dueler.js';
import { seededRandom } from '../../../shared/random.js';
import { GUEST, HOST, openTable } from '../../support/table.js';
import { personNumbered } from '../../support/tournament.js';

function playOut(table) {
  while (table.play.phase !== 'finished') table.fireDeadline();
}

test('a cup has each twist in turn, and a plan that breaks one is refused', () => {
  const table = openTable({ game: 'club', twists: true, tournaments: 4 });
  table.must(GUEST, 'enter', { name: 'Ada' });
  const deploy = (energies, lane = 4) =>
    table.send(GUEST, 'deploy', { squad: energies.map((energy) => ({ energy, lane })), ready: false });
  const outcomes = [
    () => [deploy([10, 5, 5]), deploy([9, 9, 2])],
    () => [deploy([20, 0, 0]), deploy([23, 0, 0])],
    () => [deploy([18, 1, 0]), deploy([17, 1, 1], 8), deploy([17, 1, 1], 7)],
    () => [deploy([20, 0, 0], 9)],
  ].map((attempts, played) => {
    if (played === 3) table.must(HOST, 'configure', { twists: false });
    table.must(HOST, 'open_deployment');
    const outcome = [table.play.twist?.name, ...attempts()];
    playOut(table);
    return outcome;
  });
  expect(outcomes).toEqual([
    ['cap', 'bad_request', 'ok'],
    ['purses', 'bad_request', 'ok'],
    ['narrow', 'bad_request', 'bad_request', 'ok'],
    [undefined, 'ok'],
  ]);
});

test('a room has twists unless its request says otherwise', () => {
  const twistsOf = (request) => openTable({ game: 'club', ...request }).play.settings.twists;
  expect([twistsOf({}), twistsOf({ twists: false })]).toEqual([true, false]);
});

test("under any settings, the computer's and the sliders' squads are legal, and the houses get the same energy", () => {
  const settings = fc.record({ squadSize: fc.integer({ min: 1, max: 5 }), energy: fc.nat(40) });
  const houses = fc.array(fc.constantFrom(...HOUSES), { minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(settings, houses, fc.nat(), fc.nat(50), (request, entered, seed, slider) => {
      const table = openTable({ game: 'club', twists: true, ...request }, seed);
      for (const [index, house] of entered.entries())
        table.must(personNumbered(index + 1), 'enter', { name: 'Ada', house });
      for (const _twist of [1, 2, 3]) {
        table.must(HOST, 'open_deployment');
        const rules = squadRulesOf(table.play, 1);
        const drawn = randomSquad(rules, seededRandom(seed));
        for (const squad of [drawn, withEnergy(drawn, 0, slider, [], rules)])
          table.must(personNumbered(1), 'deploy', { squad, ready: false });
        playOut(table);
        const { deployed } = table.play;
        const totals = HOUSES.map((house) =>
          deployed.reduce((sum, dueler) => sum + (dueler.house === house ? dueler.energy : 0), 0),
        );
        expect(new Set(totals).size).toBe(1);
        expect(deployed.filter(({ energy }) => energy > rules.most || energy < rules.least)).toEqual([]);
      }
    }),
    { numRuns: 40 },
  );
});
