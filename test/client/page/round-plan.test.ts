import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planRound } from '../../../client/page/duel/round-plan.js';
import { advance, stepsShown } from '../../../client/page/duel/use-playback.js';
import { stepsIn } from '../../../shared/games/duel/replay.js';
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

const TEN_MOVES = Array(10).fill({ dueler: 0, to: [1, 1], duels: [] });

/** A screen on which a round has just arrived. Each call lets time pass, then takes the changes. */
function watchRound(phase: string) {
  let pace = { rounds: [], tickMs: 20_000, phase };
  let head = advance(null, pace, 0);
  const stepsAfter = (ms: number, changes = {}) => {
    pace = { ...pace, ...changes };
    head = advance(head, pace, ms);
    return stepsShown(head);
  };
  stepsAfter(0, { rounds: [TEN_MOVES] });
  return stepsAfter;
}

test('a pause stops a round where it is, and it goes on from there', () => {
  const stepsAfter = watchRound('running');
  expect([
    stepsAfter(1000, { phase: 'paused' }),
    stepsAfter(60_000),
    stepsAfter(60_000, { phase: 'running' }),
    stepsAfter(450),
  ]).toEqual([3, 3, 3, 4]);
});

test('a round that the host steps to plays out', () => {
  expect(watchRound('paused')(5000)).toBe(10);
});

test('a new speed takes hold in mid-round, with no jump', () => {
  const stepsAfter = watchRound('running');
  expect([stepsAfter(1000, { tickMs: 400 }), stepsAfter(400)]).toEqual([3, 10]);
});
