import { expect, test } from 'vitest';
import { teamOf } from '../../../games/tournament/room/state.js';
import { standingsOf, teamsOf } from '../../../games/tournament/standings.js';
import { range } from '../../../shared/lists.js';
import { HOST } from '../../support/table.js';
import { openTournament } from '../../support/tournament.js';

/** The teams are given as a letter for each entrant. */
function withTeams(request, letters: string, seed = 1) {
  const table = openTournament(request, letters.length, seed);
  for (const [place, team] of [...letters].entries())
    table.must(HOST, 'set_team', { entrant: place + 1, team });
  table.start();
  return table;
}

const matesIn = ({ play }) =>
  play.games.filter(({ red, blue }) => blue && teamOf(play, red) === teamOf(play, blue));

test.each(range(5, 1))(
  'a Swiss keeps team-mates apart, short of the last round, in which leaders must meet (seed %i)',
  (seed) => {
    const table = withTeams({ format: 'swiss', rounds: 4 }, 'AAAABBBBCCCC', seed);
    for (const _ of range(3)) {
      table.nextRound();
      for (const game of table.live()) table.report(game, ['red', 'blue', 'draw'][(game * seed) % 3]);
    }
    expect([table.play.games.length, matesIn(table)]).toEqual([18, []]);
  },
);

test('a Swiss pairs team-mates rather than end', () => {
  const table = withTeams({ format: 'swiss' }, 'AAAB');
  table.nextRound();
  expect([table.play.games.length, matesIn(table).length]).toEqual([2, 1]);
});

test("a knockout's first round keeps them apart, and leaves the better seeds where they were", () => {
  const table = withTeams({ format: 'knockout' }, 'XABCCBA');
  table.nextRound();
  expect([table.play.lineup.slice(0, 4), table.play.games.length, matesIn(table)]).toEqual([
    [1, 2, 3, 4],
    3,
    [],
  ]);
});

test('a rolling tournament pairs across teams', () => {
  const table = withTeams({ format: 'rolling', durationMs: 60_000 }, 'AABB');
  table.nextRound();
  expect([table.play.games.length, matesIn(table)]).toEqual([2, []]);
});

test('teams are dealt there and back, and score the sum of their members', () => {
  const table = openTournament({ format: 'round_robin' }, 4);
  table.must(HOST, 'deal_teams', { teams: ['Oak', 'Ash'] });
  expect(table.play.teams).toEqual({ 1: 'Oak', 2: 'Ash', 3: 'Ash', 4: 'Oak' });
  table.start();
  for (const _ of range(3)) {
    table.nextRound();
    for (const game of table.live()) {
      const { red, blue } = table.play.games[game];
      table.report(game, red === 2 ? 'red' : blue === 2 ? 'blue' : 'draw');
    }
  }
  expect(teamsOf(table.play, standingsOf(table.play))).toEqual([
    { team: 'Ash', size: 2, points: 4, rank: 1 },
    { team: 'Oak', size: 2, points: 2, rank: 2 },
  ]);
});
