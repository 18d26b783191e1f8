import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RESULTS } from '../../../games/tournament/games.js';
import { possibleRulings } from '../../../games/tournament/page/rulings.js';
import { GAMES } from '../../support/events.js';
import { HOST } from '../../support/table.js';
import { openTournament } from '../../support/tournament.js';

test('the page offers just the rulings that a knockout takes', () => {
  const results = fc.array(fc.constantFrom('red', 'blue', 'draw'), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 4 }), results, (entrants, drawn) => {
      const table = openTournament({ format: 'knockout' }, entrants);
      table.start();
      while (table.play.stage !== 'finished') {
        if (table.live().length === 0) table.nextRound();
        table.report(table.live()[0], drawn[table.live()[0]]);
        const { play } = table;
        const takes = (game, result) =>
          GAMES.get('tournament').decide(play, { type: 'rule', game, result }, HOST, { host: HOST }).ok;
        for (const game of play.games.keys())
          expect(possibleRulings(play, game)).toEqual(RESULTS.filter((result) => takes(game, result)));
      }
    }),
    { numRuns: 30 },
  );
});
