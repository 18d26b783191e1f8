import { expect, test } from 'vitest';
import { isUpset, stakeOf } from '../../../games/tournament/standings.js';
import { openTournament } from '../../support/tournament.js';

/** Red has won every game of the first round. */
function inSecondRound(format: string) {
  const table = openTournament({ format }, 4);
  table.start();
  table.nextRound();
  const first = table.live().map((game) => stakeOf(table.play, table.play.games[game]));
  for (const game of table.live()) table.report(game, 'red');
  table.nextRound();
  return { table, first };
}

test('nothing is at stake before anybody has a point, and then the leaders of a Swiss meet', () => {
  const { table, first } = inSecondRound('swiss');
  expect(first).toEqual([null, null]);
  expect(table.live().map((game) => stakeOf(table.play, table.play.games[game]))).toEqual([
    { entrant: null, gap: 0 },
    { entrant: null, gap: 1 },
  ]);
});

test.each([
  [false, true],
  [true, false],
])('a win over one with a point more is an upset, unless it is by forfeit: %s', (isNoShow, expected) => {
  const table = openTournament({ format: 'round_robin' }, 3);
  table.start();
  table.nextRound();
  const [opener] = table.live();
  const { red } = table.play.games[opener];
  table.report(opener, 'red');
  while (
    !table.live().some((game) => [table.play.games[game].red, table.play.games[game].blue].includes(red))
  ) {
    for (const game of table.live()) table.report(game, 'none');
    table.nextRound();
  }
  const [game] = table.live();
  expect(stakeOf(table.play, table.play.games[game])).toEqual({ entrant: red, gap: 0 });
  table.report(game, table.play.games[game].red === red ? 'blue' : 'red', isNoShow);
  expect(isUpset(table.play, table.play.games[game])).toBe(expected);
});

test("a knockout's last round is for the title", () => {
  const table = openTournament({ format: 'knockout' }, 2);
  table.start();
  table.nextRound();
  expect(stakeOf(table.play, table.play.games[0])).toBe('title');
});
