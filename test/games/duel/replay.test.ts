import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startingStandings } from '../../../games/duel/dueler.js';
import { sceneAt, stepsIn } from '../../../games/duel/replay.js';
import { playTournament } from '../../../games/duel/rules.js';
import { tournaments } from '../../support/tournaments.js';

test("the scene at each round's end is where the rules left everybody", () => {
  fc.assert(
    fc.property(tournaments, ({ roster, rounds }) => {
      const standings = startingStandings(roster);
      expect(sceneAt(roster, rounds, 0)).toEqual({
        standings,
        round: 0,
        turn: null,
        turnIndex: -1,
        clash: null,
        latestClash: null,
      });
      let round = 0;
      for (const turns of playTournament(standings)) {
        const turn = [...turns].at(-1);
        round += 1;
        const scene = sceneAt(roster, rounds, stepsIn(rounds.slice(0, round)));
        expect([scene.standings, scene.round, scene.turn]).toEqual([standings, round, turn]);
      }
      expect(sceneAt(roster, rounds, stepsIn(rounds) + 5).standings).toEqual(standings);
    }),
  );
});

test('a step is one move or one duel, and a duel has the energies of the step before', () => {
  fc.assert(
    fc.property(tournaments, fc.nat(), ({ roster, rounds }, pick) => {
      const steps = rounds
        .flat()
        .flatMap(({ dueler, duels }) => [
          null,
          ...duels.map(([opponent, outcome], order) => ({ challenger: dueler, opponent, outcome, order })),
        ]);
      expect(stepsIn(rounds)).toBe(steps.length);
      const position = pick % steps.length;
      const duel = steps[position];
      const { standings } = sceneAt(roster, rounds, position);
      expect(sceneAt(roster, rounds, position + 1).clash).toEqual(
        duel && { ...duel, energies: [standings[duel.challenger].energy, standings[duel.opponent].energy] },
      );
    }),
  );
});
