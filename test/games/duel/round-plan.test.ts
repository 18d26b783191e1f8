import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepsIn } from '../../../games/duel/replay.js';
import { planRound } from '../../../games/duel/room/pace.js';
import { tournaments } from '../../support/tournaments.js';

test('a plan shows every step of a round, in order and within its tick', () => {
  fc.assert(
    fc.property(tournaments, fc.integer({ min: 10, max: 60_000 }), ({ rounds: [round] }, tickMs) => {
      const { beats, endMs, isSummed } = planRound(round, tickMs);
      expect(beats[0].atMs).toBe(0);
      expect(beats.at(-1).steps).toBe(stepsIn([round]));
      expect(beats).toHaveLength(isSummed ? round.length : stepsIn([round]));
      const isInOrder = beats
        .slice(1)
        .every(({ steps, atMs }, index) => steps > beats[index].steps && atMs > beats[index].atMs);
      expect(isInOrder).toBe(true);
      expect(endMs).toBeGreaterThan(beats.at(-1).atMs);
      expect(endMs).toBeLessThan(tickMs);
    }),
  );
});

test('a round is summed up only when its duels would pass too fast to read', () => {
  const roundWith = (duels: number) => [{ dueler: 0, to: [1, 1], duels: Array(duels).fill([1, 'tied']) }];
  expect(planRound(roundWith(3), 4000).isSummed).toBe(false);
  expect(planRound(roundWith(30), 4000).isSummed).toBe(true);
  expect(planRound(roundWith(3), 400).isSummed).toBe(true);
  expect(planRound(roundWith(0), 10).isSummed).toBe(false);
});
